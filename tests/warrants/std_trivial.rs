//! The std types that a byte copy always moves.

use std::cell::{Cell, LazyCell, RefCell};
use std::collections::*;
use std::fmt::Debug;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hasher, RandomState};
use std::marker::PhantomData;
use std::mem::{self, ManuallyDrop, MaybeUninit};
use std::num::NonZero;
use std::pin::Pin;
use std::rc::Rc;
use std::sync::atomic::*;
use std::sync::{Arc, Barrier, Condvar, LazyLock, Mutex, Once, RwLock, mpsc};
use std::{alloc, any, ffi, fmt, io, net, path, ptr, task, thread, time};

use relocate_core::testing::{self, VALUES};
use relocate_core::{Emplace, Kind, TriviallyRelocatable, init};
use test_support::{Element, Node, SelfRef, keys, ledger};

#[track_caller]
fn check<T: TriviallyRelocatable, O: PartialEq + Debug>(
    new: impl Fn(usize) -> T,
    observe: impl Fn(&T) -> O,
) {
    assert_eq!(T::KIND, Kind::Trivial);
    testing::check(|index| init::value(new(index)), observe);
}

/// Checks each expression, as its `Debug` output shows it.
macro_rules! by_debug {
    (|$index:pat_param| $($value:expr),* $(,)?) => {$(
        check(|index| { let $index = index; $value }, |value| format!("{value:?}"));
    )*};
}

#[test]
fn numbers() {
    macro_rules! integers {
        ($($type:ty),*) => {$(by_debug!(|n| n as $type, NonZero::new(n as $type + 1).unwrap());)*};
    }
    integers!(i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize);
    by_debug!(|n| n % 2 == 0, char::from(n as u8), n as f32, n as f64, n.cmp(&3), n..=9);
    by_debug!(
        |n| AtomicBool::new(n % 2 == 0),
        AtomicI8::new(n as _),
        AtomicU8::new(n as _),
        AtomicI16::new(n as _),
        AtomicU16::new(n as _),
        AtomicI32::new(n as _),
        AtomicU32::new(n as _),
        AtomicI64::new(n as _),
        AtomicU64::new(n as _),
        AtomicIsize::new(n as _),
        AtomicUsize::new(n)
    );
}

#[test]
fn markers_and_plain_data() {
    by_debug!(
        |_| (),
        ..,
        PhantomData::<str>,
        Kind::FixUp,
        Ordering::Acquire,
        fmt::Error,
        any::TypeId::of::<u8>(),
        None::<std::convert::Infallible>,
        None::<ffi::c_void>,
        time::Instant::now(),
        time::SystemTime::now(),
        thread::current(),
        thread::current().id(),
        task::Waker::noop().clone(),
        BuildHasherDefault::<DefaultHasher>::new(),
        Once::new(),
        Condvar::new(),
        io::stdin(),
        io::stdout(),
        io::stderr(),
        io::empty(),
        io::sink(),
        std::panic::Location::caller(),
        std::backtrace::Backtrace::disabled()
    );
    by_debug!(
        |n| time::Duration::from_secs(n as u64),
        alloc::Layout::array::<u32>(n).unwrap(),
        mem::discriminant(&n.checked_sub(1)),
        ManuallyDrop::new(n),
        io::repeat(n as u8)
    );
    let (v4, v6) = (net::Ipv4Addr::LOCALHOST, net::Ipv6Addr::LOCALHOST);
    by_debug!(|_| v4, v6, net::IpAddr::V4(v4), net::IpAddr::V6(v6));
    by_debug!(
        |n| net::SocketAddrV4::new(v4, n as u16),
        net::SocketAddrV6::new(v6, n as u16, 0, 0),
        net::SocketAddr::from((v6, n as u16))
    );
    // SAFETY: it is initialized.
    check(MaybeUninit::new, |n| unsafe { n.assume_init() });
    check(|_| Barrier::new(1), |barrier| barrier.wait().is_leader());
    check(|_| RandomState::new(), |state| state.hash_one(1));
    let fed = |n| {
        let mut hasher = DefaultHasher::new();
        hasher.write_usize(n);
        hasher
    };
    check(fed, Hasher::finish);
}

#[test]
fn errors() {
    let not_text = || vec![b'a', 0xFF];
    by_debug!(
        |_| "x".parse::<f32>().unwrap_err(),
        "x".parse::<u8>().unwrap_err(),
        "x".parse::<bool>().unwrap_err(),
        "xx".parse::<char>().unwrap_err(),
        "x".parse::<net::IpAddr>().unwrap_err(),
        u8::try_from(-1).unwrap_err(),
        char::try_from(u32::MAX).unwrap_err(),
        <[u8; 1]>::try_from(&not_text()[..]).unwrap_err(),
        String::from_utf8(not_text()).unwrap_err(),
        String::from_utf8(not_text()).unwrap_err().utf8_error(),
        alloc::Layout::from_size_align(1, 3).unwrap_err(),
        ffi::CString::new("\0").unwrap_err(),
        Vec::<u8>::new().try_reserve(usize::MAX).unwrap_err(),
        std::env::VarError::NotPresent,
        time::UNIX_EPOCH
            .duration_since(time::UNIX_EPOCH + time::Duration::from_secs(1))
            .unwrap_err(),
        mpsc::RecvError,
        mpsc::RecvTimeoutError::Timeout,
        mpsc::TryRecvError::Empty,
        io::ErrorKind::NotFound,
        io::Error::from(io::ErrorKind::NotFound),
        io::Error::other("boxed")
    );
}

#[test]
fn text_and_collections() {
    let text = |n| "ab".repeat(n);
    by_debug!(
        |n| text(n),
        ffi::CString::new(text(n)).unwrap(),
        ffi::OsString::from(text(n)),
        path::PathBuf::from(text(n)),
        Box::<str>::from(text(n)),
        "abcdefgh"[n..].chars(),
        Vec::from_iter(0..n),
        Vec::from_iter(0..n).into_iter(),
        BinaryHeap::from_iter(0..n),
        BTreeSet::from_iter(0..9 * n),
        BTreeMap::from_iter((0..9 * n).zip(1..)),
        LinkedList::from_iter(0..n),
        VecDeque::from_iter(0..n),
        HashSet::<_>::from_iter(0..n),
        HashMap::<_, _>::from_iter((0..n).zip(1..))
    );
    by_debug!(
        |n| io::Cursor::new(text(n)),
        io::BufReader::new(io::repeat(n as u8)),
        io::BufWriter::new(vec![n as u8]),
        io::LineWriter::new(vec![n as u8])
    );
}

#[test]
fn pointers_to_pinned_values() {
    check(|n| Box::emplace(Node::new(n as u32)), |node| node.key());
    check(|n| Rc::emplace(Node::new(n as u32)), |node| node.key());
    check(|n| Arc::emplace(SelfRef::new(n as u32)), |value| value.key());
    check(|n| vec![SelfRef::unpinned(n as u32)], |values| keys(values));
    ledger::assert_all_dropped();
}

#[test]
fn borrowing_pointers() {
    let numbers: [usize; VALUES] = std::array::from_fn(|n| n);
    let (rc, arc) = (Rc::new(1), Arc::new(2));
    by_debug!(
        |n| &numbers[n..],
        Pin::new(&numbers[n]),
        numbers[n..].iter(),
        &raw const numbers[n],
        numbers[n..].as_ptr().cast_mut(),
        ptr::NonNull::from(&numbers[n]),
        AtomicPtr::new(numbers[n..].as_ptr().cast_mut())
    );
    check(|_| Rc::downgrade(&rc), std::rc::Weak::upgrade);
    check(|_| Arc::downgrade(&arc), std::sync::Weak::upgrade);

    let mut lenders = [[1, 2]; 4 * VALUES];
    let lenders = RefCell::new(lenders.iter_mut());
    let lend = || lenders.borrow_mut().next().unwrap();
    by_debug!(|_| lend(), lend().iter_mut());
}

#[test]
fn guards() {
    let (cells, mutexes, locks) = (
        std::array::from_fn::<_, VALUES, _>(RefCell::new),
        std::array::from_fn::<_, VALUES, _>(Mutex::new),
        std::array::from_fn::<_, VALUES, _>(RwLock::new),
    );
    by_debug!(
        |n| cells[n].borrow(),
        cells[n].borrow_mut(),
        mutexes[n].lock().unwrap(),
        locks[n].read().unwrap(),
        locks[n].write().unwrap()
    );
}

#[test]
fn lazy_values_forced_or_not() {
    macro_rules! lazy {
        ($type:ident) => {
            let new = |n: usize| {
                let lazy = $type::new(move || n.to_string());
                _ = (n % 2 == 0).then(|| lazy.len());
                lazy
            };
            check(new, |lazy| format!("{lazy:?}"));
        };
    }
    lazy!(LazyCell);
    lazy!(LazyLock);
}

#[test]
fn function_pointers() {
    extern "C" fn double(n: u8) -> u8 {
        2 * n
    }
    type Eight = fn(u8, u8, u8, u8, u8, u8, u8, u8) -> u8;
    check(|_| -> fn() -> u8 { || 1 }, |f| f());
    check(|_| -> Eight { |a, _, _, _, _, _, _, h| a + h }, |f| f(1, 2, 3, 4, 5, 6, 7, 8));
    check(|_| -> extern "C" fn(u8) -> u8 { double }, |f| f(2));
    by_debug!(
        |_| double as unsafe extern "C" fn(u8) -> u8,
        u8::reverse_bits as unsafe fn(u8) -> u8
    );
}

#[test]
fn channels_and_threads() {
    let (sender, receiver) = mpsc::channel();
    check(|_| sender.clone(), |sender| sender.send(1).map(|()| receiver.recv()));
    let (sender, receiver) = mpsc::sync_channel(1);
    check(|_| sender.clone(), |sender| sender.send(1).map(|()| receiver.recv()));
    check(|_| mpsc::channel(), |(sender, receiver)| sender.send(1).map(|()| receiver.recv()));

    /// A thread that outlives the process looks like a leak.
    #[derive(relocate_core::Relocatable)]
    struct Joined(Cell<Option<thread::JoinHandle<()>>>, thread::ThreadId);
    impl Drop for Joined {
        fn drop(&mut self) {
            let handle = self.0.take().unwrap();
            assert_eq!(handle.thread().id(), self.1);
            handle.join().unwrap();
        }
    }
    let spawn = |_| {
        let handle = thread::spawn(|| ());
        let id = handle.thread().id();
        Joined(Cell::new(Some(handle)), id)
    };
    check(spawn, |joined| joined.1);
}

#[test]
#[cfg(all(target_os = "linux", not(miri)))]
fn files_sockets_and_processes() {
    use std::fs::{File, OpenOptions};
    use std::os::fd::{AsFd, OwnedFd};
    use std::os::linux::net::SocketAddrExt;
    use std::os::unix::net::{SocketAddr, UnixDatagram, UnixListener, UnixStream};
    use std::process::{Child, Command, ExitCode, ExitStatus, Stdio};

    let file = || File::open(concat!(env!("CARGO_MANIFEST_DIR"), "/Cargo.toml")).unwrap();
    let (lent, metadata) = (file(), || file().metadata().unwrap());
    by_debug!(
        |_| file(),
        OwnedFd::from(file()),
        lent.as_fd(),
        metadata(),
        metadata().permissions(),
        metadata().file_type(),
        OpenOptions::new()
    );

    let local = (net::Ipv4Addr::LOCALHOST, 0);
    let listener = net::TcpListener::bind(local).unwrap();
    by_debug!(
        |_| listener.try_clone().unwrap(),
        net::UdpSocket::bind(local).unwrap(),
        net::TcpStream::connect(listener.local_addr().unwrap()).unwrap(),
        UnixStream::pair().unwrap(),
        UnixDatagram::pair().unwrap()
    );
    let name = SocketAddr::from_abstract_name(format!("warrants-{}", std::process::id())).unwrap();
    let listener = UnixListener::bind_addr(&name).unwrap();
    by_debug!(|_| listener.try_clone().unwrap());

    let finished = || -> Child {
        let mut command = Command::new("true");
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        child.wait().unwrap();
        child
    };
    let with_stdin = || {
        let mut child = Command::new("true").stdin(Stdio::piped()).spawn().unwrap();
        let stdin = child.stdin.take().unwrap();
        child.wait().unwrap();
        stdin
    };
    check(|_| finished(), Child::id);
    by_debug!(
        |_| Command::new("true"),
        ExitStatus::default(),
        ExitCode::FAILURE,
        Stdio::null(),
        finished().wait_with_output().unwrap(),
        finished().stdout.unwrap(),
        finished().stderr.unwrap(),
        with_stdin()
    );
}
