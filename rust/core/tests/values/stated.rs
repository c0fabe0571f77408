use surefoot_core::values::{Status, identifiers};

use super::{status, worked};

#[test]
fn a_value_is_stated_in_any_notation() {
    let pairs = [
        ("6:30 PM", "Doors open at 18:30."),
        ("noon", "at 12:00"),
        ("$89.97", "total cents: 8997"),
        ("$89.97", r#"{"total_cents": 8997}"#),
        ("45 cents", "It costs $0.45."),
        ("half an hour", "retry after seconds: 1800"),
        ("an hour and a half", "downtimeSeconds: 5400"),
        ("a year and a half", "for 18 months"),
        ("2 h 30 min", "duration: PT2H30M"),
        ("15%", "tax rate: 0.15"),
        ("€14.90", "14,90 €"),
        ("1.2 million", "1,234,567 people"),
        ("5k", "five thousand"),
        ("about 1,000", "987 people"),
        ("over 300", "312 games"),
        ("5 days", "5 to 7 business days"),
        ("a 3-day pass", "valid for 72 hours"),
        ("Wednesday", "Open Mon–Fri."),
        ("Thursday 13 February", "at: 2025-02-13T15:05:00Z"),
        ("3:05 pm", "at: 2025-02-13T15:05:00Z"),
        ("February 13, 2025", "at: 1739459100"),
        ("13 February", "on 4, 13 and 25 February"),
        ("€129", "price amount: 129.0; price currency: EUR"),
        ("$40", "Price per month (USD): 40"),
        ("`IN_TRANSIT`", "status: in transit"),
        ("https://example.com/a/", "See example.com/a."),
        ("`--dry-run`", "Pass --dry-run."),
        ("€86.40", "amount: 8640; currency: eur"),
        ("down 1.2%", "change: -1.2%"),
        ("v1.2.3", "version: 1.2.3"),
        ("0800 123 456", "phone: 0800-123456"),
        ("36 km/h", "Wind: 10 m/s"),
        ("1.83 metres per second", "at 1.83 m/s"),
        ("$4.2 million", "Revenue ($m): 4.2"),
        ("£1.3bn", "Sales (£ million): 1,312"),
        ("€87,000", "Rent (€'000): 87"),
        ("3.4 million", "Population (millions): 3.4"),
        ("85 square metres", "Flat A is 85 m²."),
        ("85 m²", "Flat A is 85 sqm."),
        ("85 sq m", "Flat A is 85 m2."),
        ("85 m²", "Area (m²): 85"),
        ("85 m²", "area_m2: 85"),
        ("a 900-square-foot flat", "area sq ft: 900"),
        ("about 915 sq. ft.", "Flat A is 85 m²."),
        ("2 hectares", "a plot of 20,000 m²"),
        ("3 cubic metres", "It holds 3,000 litres."),
        ("21 degrees", "It is 21°C."),
        ("21°C", "It is 21 degrees."),
        ("the 19th century", "It was built in 1846."),
        ("a 20th-century hall", "opened: 1931-04-02"),
        ("Q4", "Sales rose in the fourth quarter."),
        ("all TF-200s", "model: TF-200"),
        ("H1", "first-half sales"),
        ("March 2017", "released: 2017, March"),
        ("80 minutes", "Crossing: 1 h 20"),
        ("3 pm", "Monday: 7:0-15:0"),
        ("7 am", "Monday: 7:0-15:30"),
        ("10 pm", "Monday: 11:30-22:0"),
        ("at a quarter past ten", "It leaves at 22:15."),
        ("at a quarter to ten", "It leaves at 21:45."),
        ("up a quarter to 15", "It rose by 25%, to 15."),
        ("40 GB", "new plan: flex_40gb"),
        ("six below zero", "min c: -6"),
        ("minus 6°C", "It fell to -6°C."),
        ("the price minus $10", "Members get $10 off."),
        ("497 euros", "sold currency: CHF; bought amount: 497; bought currency: EUR"),
        ("€480 million", "revenue eur m: 480"),
        ("305,000", "unit: thousands; passengers: 305"),
        ("1,100 essays", "They grade 1,100 school essays."),
        ("85 m²", "Flat A is 85m2."),
    ];
    for (claim, source) in pairs {
        assert!(matches!(status(claim, "", &[source]), Status::Stated { .. }), "{claim} in {source}");
    }
}

#[test]
fn a_value_that_only_looks_alike_is_absent() {
    let pairs = [
        ("$8,997", "total cents: 8997"),
        ("$129", "price amount: 129.0; price currency: EUR"),
        ("21 hours", "for 21 days"),
        ("6:30 am", "at 18:30"),
        ("over 400", "312 games"),
        ("Sunday", "Open Mon–Fri."),
        ("8 May 2027", "on 8 May"),
        ("https://example.com/a", "https://example.com/a/b"),
        ("https://example.org/a", "https://example.com/a"),
        ("--dry", "Pass --dry-run."),
        ("ORD-104", "id: ORD-1042"),
        ("1.2.3", "version: 1.23"),
        ("al@example.com", "val@example.com"),
        ("1.83 metres", "at 1.83 m/s"),
        ("$4.2 billion", "Revenue ($m): 4.2"),
        ("4.2 metres", "Revenue ($m): 4.2"),
        ("4.2 million", "Height (m): 4.2"),
        ("85 square feet", "Flat A is 85 m²."),
        ("21 degrees", "It takes 21 minutes."),
        ("85 metres", "Flat A is 85 m²."),
        ("900 square metres", "area sq ft: 900"),
        ("the 18th century", "It was built in 1846."),
        ("the 19th century", "It has 1,846 seats."),
        ("$40,000", "It is in thousands of homes, and costs $40."),
        ("Q3", "Sales rose in the fourth quarter."),
        ("Cook it to 165°F (84°C)", "Cook it to 165 degrees."),
        ("Wait 30s", "Wait 40 seconds."),
        ("a forty-second clip", "It lasts 42 seconds."),
        ("4 pm", "Monday: 7:0-15:0"),
        ("midnight", "They drew 0:0."),
        ("4 GB", "new plan: flex_40gb"),
        ("10 days", "commit: ab_10d4f"),
        ("six below zero", "min c: 6"),
        ("all three", "ticket: OPS-3"),
        ("€480 billion", "revenue eur m: 480"),
    ];
    for (claim, source) in pairs {
        assert_eq!(status(claim, "", &[source]), Status::Absent, "{claim} in {source}");
    }
}

#[test]
fn a_value_is_read_whole() {
    let cases = [
        ("It closed on May 14 $2.70 higher.", "date: 2024-05-14; change: 2.70", "May 14"),
        ("More than two in five agreed.", "44% agreed.", "two in five"),
    ];
    for (claim, source, first) in cases {
        let found = worked(claim, "", "", &[source]).findings;
        assert_eq!(&claim[found[0].span.clone()], first);
        assert!(found.iter().all(|each| matches!(each.status, Status::Stated { .. })), "{claim}: {found:?}");
    }
}

#[test]
fn a_caption_gives_the_figures_under_it_their_scale() {
    let captions = ["(in thousands, except per share)", "All figures are in $ thousands.", "In thousands of dollars"];
    for caption in captions {
        let passages = [caption, "Item: Revenue; Total: $48,210", "Item: Earnings per share; Total: $1.12"];
        for right in ["$48.2 million", "$48,210,000", "$48,210", "$1.12"] {
            assert!(matches!(status(right, "", &passages), Status::Stated { .. }), "{right} under {caption}");
        }
        for wrong in ["$48.2 billion", "$42.8 million", "€48.2 million"] {
            assert_eq!(status(wrong, "", &passages), Status::Absent, "{wrong} under {caption}");
        }
    }
}

#[test]
fn a_wrong_weekday_is_absent_and_corrected() {
    let found = worked("It is on Thursday 8 May 2026.", "", "", &["date: 2026-05-08"]);
    assert_eq!(found.findings[0].status, Status::Absent);
    assert_eq!(found.remarks[0].text, "8 May 2026 is a Friday");
}

#[test]
fn a_mention_without_the_year_does_not_vouch_for_a_wrong_weekday() {
    let (question, passages) = ("Book it for May 8.", ["Book it for May 8.", "starts at: 2026-05-08"]);
    let found = worked("It is on Saturday, May 8.", "", question, &passages);
    assert_eq!(found.findings[0].status, Status::Absent);
    assert_eq!(found.remarks[0].text, "8 May 2026 is a Friday");
    assert!(matches!(status("It is on Friday, May 8.", question, &passages), Status::Stated { .. }));
    let two_years = ["last: 2026-05-08", "next: 2027-05-08"];
    assert!(matches!(status("It is on Saturday, May 8.", "", &two_years), Status::Stated { .. }));
}

#[test]
fn ordinary_words_are_no_values() {
    let claim =
        "1. First, no one has a second look 24/7 at COVID-19, 3D, Wi-Fi and/or an iPhone, e.g. a well-known one.";
    assert_eq!(worked(claim, "", "", &["Nothing."]).findings, []);
}

#[test]
fn decades_and_spelled_ordinals_are_never_missing() {
    let claim = "In the early 80s, in her 30's, she was the thirty seventh to go.";
    assert_eq!(worked(claim, "", "", &["Nothing."]).findings, []);
}

#[test]
fn a_price_in_rand_is_no_id() {
    assert!(identifiers("You would pay R430, or RM120.").is_empty());
}

#[test]
fn code_has_identifiers_but_keywords_are_none() {
    let code = "for x in os.environ: run(--dry-run, API_KEY, maxRetries, '/etc/app/conf', https://example.com/a)";
    let found: Vec<&str> = identifiers(code).into_iter().map(|span| &code[span]).collect();
    assert_eq!(found, ["os.environ", "--dry-run", "API_KEY", "maxRetries", "/etc/app/conf", "https://example.com/a"]);
}
