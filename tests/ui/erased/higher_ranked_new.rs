use relocate_containers::SmallBox;

fn keeps_forever(_: &'static str) {}

fn main() {
    let function: fn(&'static str) = keeps_forever;
    SmallBox::<dyn Fn(&str), 8>::new(function);
}
