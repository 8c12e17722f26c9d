//! Where a phone can load the page.

use std::io;
use std::net::{IpAddr, Ipv4Addr};

use crate::Options;

/// Name prefixes of container bridges, virtual machines and VPNs, which a phone is seldom on.
const VIRTUAL_INTERFACES: &[&str] = &[
    "br-",
    "bridge",
    "cni",
    "docker",
    "lxc",
    "lxd",
    "podman",
    "tailscale",
    "tap",
    "tun",
    "utun",
    "vbox",
    "veth",
    "virbr",
    "vmnet",
    "wg",
    "zt",
];

/// The likeliest comes first.
pub fn for_phones(options: &Options, port: u16) -> io::Result<Vec<String>> {
    let mut addresses: Vec<_> = options.public_url.iter().map(ToString::to_string).collect();
    if options.lan {
        let port = options.public_port.unwrap_or(port);
        let interfaces = if_addrs::get_if_addrs()?.into_iter().map(|interface| {
            let ip = interface.ip();
            (interface.name, ip)
        });
        addresses.extend(ranked(interfaces).map(|ip| format!("http://{ip}:{port}/")));
    }
    Ok(addresses)
}

fn ranked(interfaces: impl Iterator<Item = (String, IpAddr)>) -> impl Iterator<Item = Ipv4Addr> {
    let mut usable: Vec<_> = interfaces
        .filter_map(|(name, ip)| match ip {
            IpAddr::V4(ip) if !ip.is_loopback() && !ip.is_link_local() => Some((name, ip)),
            _ => None,
        })
        .collect();
    usable.sort_by_key(|(name, ip)| (is_virtual(name), range_rank(*ip)));
    usable.into_iter().map(|(_, ip)| ip)
}

fn is_virtual(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    VIRTUAL_INTERFACES
        .iter()
        .any(|prefix| name.starts_with(prefix))
}

/// Home routers hand out 192.168 addresses far more often than the other private ranges.
fn range_rank(ip: Ipv4Addr) -> u8 {
    match ip.octets() {
        [192, 168, ..] => 0,
        [10, ..] => 1,
        _ if ip.is_private() => 2,
        _ => 3,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_home_network_comes_first_and_unreachable_addresses_not_at_all() {
        let interfaces = [
            ("lo", "127.0.0.1"),
            ("virbr0", "192.168.122.1"),
            ("docker0", "172.17.0.1"),
            ("eth0", "10.0.0.4"),
            ("eth1", "169.254.3.3"),
            ("wlan0", "fe80::1"),
            ("wlan0", "192.168.1.20"),
        ];
        let interfaces = interfaces.map(|(name, ip)| (name.to_owned(), ip.parse().unwrap()));
        let order: Vec<_> = ranked(interfaces.into_iter())
            .map(|ip| ip.to_string())
            .collect();
        assert_eq!(
            order,
            ["192.168.1.20", "10.0.0.4", "192.168.122.1", "172.17.0.1"]
        );
    }
}
