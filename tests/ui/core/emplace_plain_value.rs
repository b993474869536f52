fn main() {
    relocate_core::emplace!(let _name = String::new());
}
