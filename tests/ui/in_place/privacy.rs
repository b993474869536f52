use core::pin::Pin;
use relocate_core::{InPlace, init};

mod library {
    #[derive(relocate_core::InPlace)]
    pub struct Account {
        pub name: String,
        balance: u32,
    }
}

fn build() {
    let _ = init!(library::Account { name: String::new(), balance: 1 });
}

fn borrow(account: Pin<&mut library::Account>) {
    *account.project().balance = 1;
}

fn main() {}
