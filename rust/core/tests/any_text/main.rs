//! No text panics the claim splitter, or the readers of tables, JSON and values.

mod properties;

#[test]
fn random_pieces() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..20_000 {
        let byte = |rng: &mut fastrand::Rng| if rng.u8(..20) == 0 { 0 } else { rng.u8(128..) };
        let data: Vec<u8> = (0..rng.usize(..60)).map(|_| byte(&mut rng)).collect();
        properties::check(&data);
    }
}
