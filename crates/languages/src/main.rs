//! Trunk's last build step. It copies each language into the site, lists the copies in the page, and
//! writes the loading screen's texts into the page in every language.

use std::error::Error;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs};

use fluent_syntax::ast::{Entry, PatternElement, Resource};
use fluent_syntax::{parser, serializer};
use snake_languages::Language;

type Outcome<T> = Result<T, Box<dyn Error>>;

struct Translation {
    language: Language,
    resource: Resource<String>,
}

fn main() -> Outcome<()> {
    let site = PathBuf::from(env::var("TRUNK_STAGING_DIR")?);
    let english = Translation::read(Language::ENGLISH)?;
    let all = Language::ALL.iter().copied().map(Translation::read);
    let all = all.collect::<Outcome<Vec<_>>>()?;

    let links = all.iter().map(|one| one.publish(&site, &english));
    let links = links.collect::<Outcome<String>>()?;
    let path = site.join("index.html");
    let mut page = fs::read_to_string(&path)?.replace("<!-- languages -->", &links);
    for key in english.resource.body.iter().filter_map(loading_key) {
        let spans = String::from_iter(all.iter().map(|one| one.span(key, &english)));
        page = page.replace(&format!("<!-- {key} -->"), &spans);
    }
    Ok(fs::write(path, page)?)
}

impl Translation {
    /// Reads a language's file, without its comments.
    fn read(language: Language) -> Outcome<Self> {
        let path = format!("locales/{}.ftl", language.id);
        let source = fs::read_to_string(&path).map_err(|error| format!("{path}: {error}"))?;
        // Some editors begin a file with a byte order mark.
        let source = source.trim_start_matches('\u{feff}');
        let resource = parser::parse_runtime(source.to_owned()).map_err(|(_, errors)| {
            let before = source.bytes().take(errors[0].pos.start);
            let line = before.filter(|&byte| byte == b'\n').count() + 1;
            format!("{path}, line {line}: {}", errors[0])
        })?;
        Ok(Self { language, resource })
    }

    /// Writes this language's file into the site, and returns the page's link to it.
    fn publish(&self, site: &Path, english: &Self) -> Outcome<String> {
        let (tag, direction) = (self.language.tag(), self.language.direction());
        let title = self.html("page-title", english);
        let mut link = format!(r#"<link rel="language" hreflang="{tag}" dir="{direction}""#);
        // English is in the wasm.
        if self.language != Language::ENGLISH {
            // Static hosts compress a .txt, and do not know a .ftl.
            let name = format!("language-{}.txt", self.language.id);
            let mut file = self.resource.clone();
            file.body.retain(|entry| loading_key(entry).is_none());
            let text = serializer::serialize(&file);
            let mut version = DefaultHasher::new();
            text.hash(&mut version);
            fs::write(site.join(&name), text)?;
            link += &format!(r#" href="{name}?v={:x}""#, version.finish() as u32);
        }
        Ok(format!("{link} title=\"{title}\">\n"))
    }

    /// A text of the loading screen. `language.js` shows the one that the player reads.
    fn span(&self, key: &str, english: &Self) -> String {
        let (tag, text) = (self.language.tag(), self.html(key, english));
        let is_english = self.language == Language::ENGLISH;
        let hidden = if is_english { "" } else { " hidden" };
        format!(r#"<span lang="{tag}"{hidden}>{text}</span>"#)
    }

    fn html(&self, key: &str, english: &Self) -> String {
        let text = self.text(key).or_else(|| english.text(key));
        (text.unwrap_or_default().replace('&', "&amp;"))
            .replace('<', "&lt;")
            .replace('"', "&quot;")
    }

    /// The message with this key, if it is plain text.
    fn text(&self, key: &str) -> Option<String> {
        let pattern = self.resource.body.iter().find_map(|entry| match entry {
            Entry::Message(message) if message.id.name == key => message.value.as_ref(),
            _ => None,
        })?;
        let text = |element: &PatternElement<String>| match element {
            PatternElement::TextElement { value } => Some(value.clone()),
            PatternElement::Placeable { .. } => None,
        };
        pattern.elements.iter().map(text).collect()
    }
}

/// The key of an entry, if it is a text of the loading screen.
fn loading_key(entry: &Entry<String>) -> Option<&str> {
    match entry {
        Entry::Message(message) if message.id.name.starts_with("loading-") => {
            Some(&message.id.name)
        }
        _ => None,
    }
}
