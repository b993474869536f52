#pragma once
#include "rust/cxx.h"

#include <functional>
#include <list>
#include <memory>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

namespace subjects {

enum class Color : std::uint8_t;
struct Point;

// These ids make a `Tracked` throw.
enum : int { NoEnd = -6, NoMove, NoCopy, RefusedInLatin1, RefusedOddly, Refused };

// A class's namespace may have functions with the same names as the helper's own.
template <class T> void destroy(T *) = delete;
template <class T> void move_construct(T *, T *) = delete;
template <class T, auto, class C> bool grow(std::vector<T> &, std::size_t, C *&) = delete;

// Logs its special members, and aborts if it is used anywhere but where it was built.
class Tracked {
public:
  explicit Tracked(int id);
  Tracked(const Tracked &other);
  Tracked(Tracked &&other);
  ~Tracked() noexcept(false);

  int id() const;
  void set_id(int id);
  unsigned count_visit() const { return ++visits; }

private:
  int number;
  mutable unsigned visits = 0;
  // Something for a leak checker to find.
  std::shared_ptr<int> heap = std::make_shared<int>();
};

struct alignas(256) Wide {
  explicit Wide(int id) : tracked(id) {}
  int id() const { return reinterpret_cast<std::uintptr_t>(this) % 256 == 0 ? tracked.id() : -1; }
  Tracked tracked;
};

// Its destructor cannot throw but its move constructor can, so `std::vector` grows by copying it.
struct Copied {
  explicit Copied(int id) : tracked(id) {}
  Copied(const Copied &) = default;
  Copied(Copied &&) = default;
  ~Copied() noexcept {}
  int id() const { return tracked.id(); }
  Tracked tracked;
};

// Bound without its copy constructor.
struct Uncopied : Copied {
  using Copied::Copied;
  void set_id(int id) { tracked.set_id(id); }
};

struct Handle {
  using IsRelocatable = std::true_type;
  explicit Handle(int id) : tracked(std::make_unique<Tracked>(id)) {}
  Handle(Handle &&other) noexcept;
  void operator&() const = delete;
  int id() const { return tracked->id(); }
  std::unique_ptr<Tracked> tracked;
};

struct NamedHandle : Handle {
  using IsRelocatable = std::false_type;
  using Handle::Handle;
  std::string name = "short";
};

struct Foreign {
  explicit Foreign(int id) : tracked(std::make_unique<Tracked>(id)) {}
  std::unique_ptr<Tracked> tracked;
};

// Can be neither copied nor assigned, and has its own allocation functions.
struct Owner {
  explicit Owner(int id) : number(id), tracked(std::make_unique<Tracked>(id)) {}
  static void *operator new(std::size_t) = delete;
  int id() const { return number == tracked->id() ? number : -1; }
  const int number;
  std::unique_ptr<Tracked> tracked;
};

struct Lock {
  explicit Lock(int id) : tracked(id) {}
  int id() const {
    std::lock_guard<std::mutex> guard(mutex);
    return tracked.id();
  }
  mutable std::mutex mutex;
  Tracked tracked;
};

struct Shape {
  virtual ~Shape() noexcept {}
  virtual int corners() const { return 0; }
  Tracked tracked{0};
};

struct Square final : Shape {
  int corners() const override { return 4; }
  const Shape &as_shape() const { return *this; }
};

struct Empty {};

// Trivially copyable to the compiler, which does not know of the pointer's meaning.
struct Stream {
  char buffer[8];
  char *next = buffer;
  bool is_intact() const { return next == buffer; }
};

struct Ticket {
  std::uint32_t number;
  std::string label;
  rust::String describe() const { return label + std::to_string(number); }
};

using Name = std::string;
using List = std::list<int>;
using Function = std::function<int(int)>;
using Shared = std::shared_ptr<Tracked>;
using Unique = std::unique_ptr<Tracked>;

// Describes what its constructor received.
struct Arguments {
  Arguments(bool a, std::int8_t b, std::uint64_t c, float d, int e);
  Arguments(std::string_view view, std::string copy, rust::Str borrowed, const std::string &cpp);
  Arguments(const std::vector<std::uint16_t> &copy, rust::Slice<std::uint8_t> out, size_t &total);
  Arguments(rust::String text, rust::Vec<std::uint8_t> bytes, Shared shared);
  Arguments(const Arguments &other, List &list);
  Arguments(Color color, Point point);
  explicit Arguments(const char *text) : seen(text) {}
  explicit Arguments(Tracked copy) : seen(std::to_string(copy.id())) {}
  const std::string &describe() const { return seen; }
  std::string seen;
};

// The ledger of this thread.
std::size_t live();
rust::String take_log();
// Names the standard library and its mode.
rust::Str library();

std::unique_ptr<Tracked> unique_tracked(int id);
std::shared_ptr<Tracked> shared_tracked(int id);
std::unique_ptr<Shape> unique_shape(bool square);
std::unique_ptr<Function> offset_by(int offset, bool tracked);

int name_id(const Name &name);
int call(const Function &function, int argument);
int shared_id(const Shared &shared);
int unique_id(const Unique &unique);
void push_back(List &list, int value);
rust::Vec<int> there_and_back(const List &list);
rust::String join(const std::string *first, std::size_t count);
void reverse(std::string *first, std::size_t count);
rust::Vec<int> ids(const std::vector<Tracked> &vector);

} // namespace subjects

template <> struct rust::IsRelocatable<subjects::Foreign> : std::true_type {};
