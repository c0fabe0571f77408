//! Marks in a source that change what its words mean: strike-through, ticks and boxes, and raised figures.

use std::borrow::Cow;

use regex::Captures;

/// `text` with what is struck out replaced by filler that `plain` drops. No byte offset changes.
pub fn without_struck(text: &str) -> Cow<'_, str> {
    if !text.contains(['~', '<']) {
        return text.into();
    }
    // Code and fences come first, so that the tildes in them stay.
    let struck = pattern!(
        r"(?i)(`[^`\n]*`|~{3,})|~~[^~\s](?:[^~\n]|~[^~\n]|\n[^~\n])*?~~|",
        r"(?s:<del\b[^<>]*>.*?</del>|<s>.*?</s>|<strike>.*?</strike>)"
    );
    struck.replace_all(text, |found: &Captures| {
        if found.get(1).is_some() {
            return found[0].to_owned();
        }
        let filler = |c: char| if c == '\n' { c } else { FILLERS[c.len_utf8() - 1] };
        found[0].chars().map(filler).collect()
    })
}

/// One for each length in bytes: an asterisk, as in bold markup, and three characters that are not shown.
const FILLERS: [char; 4] = ['*', '\u{ad}', '\u{200b}', '\u{e0020}'];

/// Markdown's ways of writing a character, as that character: `&frac12;`, `:x:`, `\frac{1}{2}`, `10<sup>6</sup>`.
pub fn spelled_out(text: &str) -> Cow<'_, str> {
    if !text.contains(['&', ':', '\\', '<']) {
        return text.into();
    }
    let written = pattern!(
        r"&(?<entity>[a-z]+[0-9]*);|:(?<emoji>white_check_mark|heavy_check_mark|x):|",
        r"(?<whole>[0-9])?(?:\\[dt]?frac\{(?<over>[0-9]+)\}\{(?<under>[0-9]+)\}|",
        r"<sup>(?<high>[0-9]+)</sup>[/⁄]<sub>(?<low>[0-9]+)</sub>)|",
        r"(?<base>(?:^|[ (×*/])(?:10|[0-9]|[kcm]?m|ft|in))<sup>(?<power>[-−]?[0-9]+)</sup>|",
        r"(?<digit>[0-9])?<sub>(?<index>\w+)</sub>|(?<input><input [^<>]*checkbox[^<>]*>)"
    );
    written.replace_all(text, |found: &Captures| {
        let part = |name| found.name(name).map(|part| part.as_str());
        if let Some(name) = part("entity") {
            ENTITIES.iter().find(|entity| entity.0 == name).map_or(&found[0], |entity| entity.1).to_owned()
        } else if let Some(name) = part("emoji") {
            if name == "x" { "❌" } else { "✅" }.to_owned()
        } else if let Some((over, under)) = part("over").zip(part("under")).or(part("high").zip(part("low"))) {
            format!("{}{over}/{under}", part("whole").map_or(String::new(), |digit| format!("{digit} ")))
        } else if let Some((base, power)) = part("base").zip(part("power")) {
            base.chars().chain(power.chars().map(raised)).collect()
        } else if let Some(index) = part("index") {
            part("digit").map_or(index.to_owned(), |digit| format!("{digit}_{index}"))
        } else {
            if found[0].contains("checked") { "☑" } else { "☐" }.to_owned()
        }
    })
}

/// Those that bear on a value.
#[rustfmt::skip]
const ENTITIES: [(&str, &str); 18] = [
    ("frac12", "½"), ("frac14", "¼"), ("frac34", "¾"), ("sup2", "²"), ("sup3", "³"), ("micro", "µ"), ("mu", "µ"),
    ("minus", "-"), ("plusmn", "±"), ("times", "×"), ("deg", "°"), ("le", "≤"), ("ge", "≥"), ("lt", "<"), ("gt", ">"),
    ("euro", "€"), ("pound", "£"), ("nbsp", " "),
];

fn raised(c: char) -> char {
    c.to_digit(10).and_then(|digit| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(digit as usize)).unwrap_or('⁻')
}

pub const TICKED: &str = "yes (ticked)";
pub const NOT_TICKED: &str = "no (not ticked)";

/// "☒ fire ☐ flood" as "fire: yes (ticked), flood: no (not ticked)", since a model does not know these signs.
pub fn ticks_in_words(text: String) -> String {
    let marks = pattern!(r"[☐☑☒✓✔✅✗✘❌]\x{fe0f}?|\[[ xX]\]");
    if text.is_ascii() && !text.contains("[ ]") || !marks.is_match(&text) {
        return text;
    }
    let in_words = |clause: &str| {
        let signs: Vec<&str> = marks.find_iter(clause).map(|sign| sign.as_str()).collect();
        let mut labels: Vec<&str> = marks.split(clause).collect();
        let (opening, closing) = (labels[0].trim_end(), labels[signs.len()]);
        let signs_follow = !closing.contains(char::is_alphanumeric);
        // A lone sign in the middle of a sentence is more likely spoken of than used.
        let is_used = signs.len() > 1 || signs_follow || opening.is_empty() || opening.ends_with(':');
        if signs.is_empty() || !(is_used || signs[0] == "☐") {
            return clause.to_owned();
        }
        let lead = if signs_follow { "" } else { labels.remove(0) };
        let answers = signs.iter().zip(labels).map(|(sign, label)| {
            let answer = match sign.trim_end_matches('\u{fe0f}') {
                "☐" | "[ ]" => NOT_TICKED,
                // Beside a tick, a cross means no. Beside an empty box, it is the tick.
                "☒" if text.contains('☑') && !text.contains('☐') => "no",
                "✗" | "✘" | "❌" => "no",
                "✓" | "✔" | "✅" => "yes",
                _ => TICKED,
            };
            match label.trim_matches([' ', ',', '.', ':']) {
                "" => answer.to_owned(),
                label => format!("{label}: {answer}"),
            }
        });
        format!("{lead}{}{}", answers.collect::<Vec<_>>().join(", "), if clause.ends_with('.') { "." } else { "" })
    };
    text.split("; ").map(in_words).collect::<Vec<_>>().join("; ")
}

#[cfg(test)]
mod tests {
    use crate::passages::read;

    fn texts(source: &str) -> Vec<String> {
        read(source).into_iter().map(|passage| passage.text).collect()
    }

    #[test]
    fn struck_text_is_not_read() {
        assert_eq!(texts("~~Pets are fine. Zoë’s 🙂 too.~~ Smoking is banned."), ["Smoking is banned."]);
        assert_eq!(texts("It is <del>$49</del> $35, or <s>$9</s> $5."), ["It is $35, or $5."]);
        assert_eq!(texts("| Item | Price |\n|---|---|\n| Tea | ~~$4~~ $3 |"), ["Item: Tea; Price: $3"]);
        assert_eq!(texts("Use `~~a~~` for ~5 or ~6 days."), ["Use ~~a~~ for ~5 or ~6 days."]);
    }

    #[test]
    fn boxes_and_ticks_are_read_as_answers() {
        let both = "fire: yes (ticked), flood: no (not ticked)";
        assert_eq!(texts("It covers: ☒ fire ☐ flood"), [format!("It covers: {both}")]);
        assert_eq!(texts("fire ☑ flood ☐"), [both]);
        assert_eq!(texts("[x] fire [ ] flood"), [both]);
        assert_eq!(texts("- :x: Parking\n- ✅ Pool"), ["Parking: no", "Pool: yes"]);
        assert_eq!(texts("Put a ✓ in the box."), ["Put a ✓ in the box."]);
    }

    #[test]
    fn written_signs_keep_their_values() {
        let source = r"Take 1\frac{1}{2} or &frac12; of 10<sup>6</sup> m<sup>3</sup> of CO<sub>2</sub> at -";
        assert_eq!(texts(&format!("{source}\n20 degrees.")), ["Take 1 1/2 or ½ of 10⁶ m³ of CO2 at -20 degrees."]);
        assert_eq!(crate::text::plain::plain("It takes 10 -\n20 days."), "It takes 10 - 20 days.");
    }
}
