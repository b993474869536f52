use relocate_containers::erased::Erases;

trait Local {}

impl Erases<u8> for dyn Local {}

fn main() {}
