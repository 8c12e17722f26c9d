//! Room codes, secrets and tokens as people and programs write them.

use std::collections::HashSet;

use snake_protocol::{CodeError, RoomCode, Secret, Token};

#[test]
fn typed_codes_ignore_case_spaces_and_dashes() {
    for typed in [
        "ABC234",
        "abc234",
        " abc 234\n",
        "aBc-234",
        "abc\u{2013}234",
        "abc\u{3000}234",
    ] {
        assert_eq!(typed.parse::<RoomCode>().unwrap().to_string(), "ABC234");
    }
}

#[test]
fn a_bad_code_names_its_fault() {
    assert_eq!("".parse::<RoomCode>(), Err(CodeError::Length(0)));
    assert_eq!("ABC23".parse::<RoomCode>(), Err(CodeError::Length(5)));
    assert_eq!("ABC2345".parse::<RoomCode>(), Err(CodeError::Length(7)));
    for stranger in ['0', 'O', 'o', '1', 'I', 'l', '/', 'é', '蛇'] {
        let typed = format!("ABC23{stranger}");
        assert_eq!(
            typed.parse::<RoomCode>(),
            Err(CodeError::Character(stranger))
        );
    }
}

#[test]
fn derived_codes_differ_and_read_back() {
    let codes: HashSet<_> = (0..100)
        .map(|n| Secret::from([n; 16]).room_code())
        .collect();
    assert_eq!(codes.len(), 100);
    for code in codes {
        assert_eq!(code.to_string().parse(), Ok(code));
    }
}

/// Screens and relays of different releases must agree.
#[test]
fn the_derivation_is_pinned() {
    let secret: Secret = "000102030405060708090a0b0c0d0e0f".parse().unwrap();
    assert_eq!(secret.room_code().to_string(), "NNCXCK");
}

#[test]
fn keys_are_hexadecimal_and_hidden_from_debug_output() {
    let token = Token::from([0x0a; 16]);
    assert_eq!(token.to_string(), "0a".repeat(16));
    assert_eq!(token.to_string().parse(), Ok(token));
    assert_eq!(format!("{token:?}"), "Token(..)");
    for bad in [
        String::new(),
        "0a".repeat(15),
        "0a".repeat(17),
        "zz".repeat(16),
    ] {
        assert!(bad.parse::<Token>().is_err(), "{bad}");
    }
}
