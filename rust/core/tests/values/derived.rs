use surefoot_core::values::Status;

use super::{status, worked};

const FLIGHTS: [&str; 3] = ["flight: QX210; price: $189", "flight: QX344; price: $129", "flight: QX502; price: $215"];

#[test]
fn a_derived_value_shows_its_working() {
    let cases: [(&str, &str, &[&str], &str); 11] = [
        ("It came 13 years later.", "", &["One opened in 1908 and the other in 1921."], "13 years = 1908 to 1921"),
        (
            "He married at 26 years old.",
            "",
            &["Born: 27 February 1869", "Married: 1895"],
            "26 years = 1869 (Born) to 1895 (Married)",
        ),
        ("Cook it to 165°F (74°C).", "", &["Cook it to 165 degrees."], "74°C = 165°F"),
        (
            "She has three children.",
            "",
            &["children: Ada, Miles, Joy; born: 1948"],
            "three = the number of things listed (children)",
        ),
        ("$395 is left.", "", &["Total: $495", "Paid online: $100"], "$395 = $495 (Total) - $100 (Paid online)"),
        ("It is $216.", "And twelve seats?", &["It is $18 per seat."], "$216 = $18 x 12"),
        ("You pay £68.", "", &["It is £80, with 15% off."], "£68 = £80 less 15%"),
        ("In total, $533.", "", &FLIGHTS, "$533 = $189 + $129 + $215 (price)"),
        ("By 2 April.", "It came on 3 March.", &["Return it within 30 days."], "2 April = 3 March + 30 days"),
        ("By 3:30 pm.", "I took it at 9:30 am.", &["Test it within six hours."], "3:30 pm = 9:30 am + 6 hours"),
        ("It takes 150 minutes.", "", &["It leaves at 08:15 and lands at 10:45."], "150 minutes = 08:15 to 10:45"),
    ];
    for (claim, question, passages, expected) in cases {
        let found = status(claim, question, passages);
        assert!(matches!(&found, Status::Derived { working, .. } if working == expected), "{claim}: {found:?}");
    }
}

#[test]
fn only_what_goes_past_an_allowance_is_charged_for() {
    let hire = ["Hire is £180 and includes the first 10 days.", "After that it is £7 a day."];
    let question = "I need it for 14 days. How much?";
    let found = status("That comes to £208.", question, &hire);
    let expected = "£208 = £7 x (14 days - 10 days) + £180";
    assert!(matches!(&found, Status::Derived { working, .. } if working == expected), "{found:?}");
    assert_eq!(status("That comes to £209.", question, &hire), Status::Absent);
}

#[test]
fn no_guess_is_made_at_a_small_count() {
    let found = worked("There are three pieces.", "", "", &["They last 12 minutes, 28 minutes or 40 minutes"]);
    assert!(found.guesses.is_empty(), "{:?}", found.guesses);
}

#[test]
fn units_must_agree() {
    assert_eq!(status("In total, $47.", "", &["It costs $35 and weighs 12 kg."]), Status::Absent);
    assert_eq!(status("In total, $47.", "", &["It costs $35 or €12."]), Status::Absent);
}

#[test]
fn a_figure_without_a_unit_is_not_worked_out_from_itself() {
    let passages = ["deductible limit: 1500; deductible met: 1120"];
    let found = worked("You have met $1,120 of $1,500.", "", "", &passages);
    assert!(found.findings.iter().all(|each| matches!(each.status, Status::Stated { .. })), "{:?}", found.findings);
}

#[test]
fn an_earlier_value_is_no_evidence() {
    let found = worked("So $1,234 in total.", "It is $1,199 or $1,234.", "", &["Postage is $35."]);
    assert_eq!(found.findings[0].status, Status::Absent);
}

#[test]
fn remarks_compare_and_correct() {
    let remark = |claim, question, passages: &[&str]| worked(claim, "", question, passages).remarks.remove(0).text;
    assert_eq!(remark("It is free.", "My order is $72.", &["Orders over $50 ship free."]), "$72 is more than $50");
    assert_eq!(remark("It is $226 in total.", "And twelve seats?", &["It is $18 per seat."]), "$18 x 12 = $216");
}
