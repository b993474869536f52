#include "cpp-subjects/src/lib.rs.h"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <iterator>
#include <set>
#include <stdexcept>

namespace subjects {
namespace {

thread_local std::set<const void *> addresses;
thread_local std::string events;

void require(bool holds, const char *fault) {
  if (!holds) {
    std::fprintf(stderr, "subject fault: %s\n", fault);
    std::_Exit(70);
  }
}

void log(const char *event, int id) {
  events += (events.empty() ? "" : ", ") + (event + (" " + std::to_string(id)));
}

void enter(const Tracked *object, const char *event) {
  require(addresses.insert(object).second, "built over a live object");
  log(event, object->id());
}

} // namespace

Tracked::Tracked(int id) : number(id) {
  if (id == Refused) throw std::invalid_argument("no negative ids");
  if (id == RefusedOddly) throw id;
  if (id == RefusedInLatin1) throw std::runtime_error("d\xe9j\xe0 vu");
  enter(this, "new");
}

Tracked::Tracked(const Tracked &other) : number(other.id()) {
  if (number == NoCopy) throw std::runtime_error("no copy");
  enter(this, "copy");
}

Tracked::Tracked(Tracked &&other) : number(other.id()) {
  if (number == NoMove) throw std::runtime_error("no move");
  enter(this, "move");
  other.number = 0;
}

Tracked::~Tracked() noexcept(false) {
  log("drop", id());
  addresses.erase(this);
  if (number == NoEnd) throw std::runtime_error("no end");
}

int Tracked::id() const {
  require(addresses.count(this) == 1, "used where no object lives");
  return number;
}

void Tracked::set_id(int id) {
  this->id();
  number = id;
}

Handle::Handle(Handle &&other) noexcept : tracked(std::move(other.tracked)) { log("move", id()); }

Arguments::Arguments(bool a, std::int8_t b, std::uint64_t c, float d, int e) {
  using std::to_string;
  seen = to_string(a) + " " + to_string(b) + " " + to_string(c) + " " + to_string(int(d * 2)) +
         " " + to_string(e);
}

Arguments::Arguments(std::string_view view, std::string copy, rust::Str borrowed,
                     const std::string &cpp)
    : seen(std::string(view) + "|" + copy + "|" + std::string(borrowed) + "|" + cpp) {}

Arguments::Arguments(const std::vector<std::uint16_t> &copy, rust::Slice<std::uint8_t> out,
                     size_t &total) {
  for (std::uint16_t item : copy) seen += std::to_string(item) + ";";
  std::fill(out.begin(), out.end(), 9);
  total += copy.size() + out.size();
}

Arguments::Arguments(rust::String text, rust::Vec<std::uint8_t> bytes, Shared shared)
    : seen(std::string(text) + std::to_string(bytes.at(0)) + std::to_string(shared->id())) {}

Arguments::Arguments(const Arguments &other, List &list) : seen(other.seen + "!") { list.clear(); }

Arguments::Arguments(Color color, Point point)
    : seen((color == Color::Red ? "red " : "blue ") + std::to_string(point.x + point.y)) {}

std::size_t live() { return addresses.size(); }

rust::String take_log() { return std::exchange(events, ""); }

rust::Str library() {
#if defined(_GLIBCXX_DEBUG) ||                                                                     \
    (defined(_LIBCPP_HARDENING_MODE) && _LIBCPP_HARDENING_MODE == _LIBCPP_HARDENING_MODE_DEBUG)
  return "debug";
#elif defined(__GLIBCXX__)
  return _GLIBCXX_USE_CXX11_ABI ? "libstdc++" : "old libstdc++";
#elif defined(_LIBCPP_VERSION)
  return __has_feature(address_sanitizer) ? "annotated libc++" : "libc++";
#else
  return "unknown";
#endif
}

std::unique_ptr<Tracked> unique_tracked(int id) { return std::make_unique<Tracked>(id); }

std::shared_ptr<Tracked> shared_tracked(int id) { return std::make_shared<Tracked>(id); }

std::unique_ptr<Shape> unique_shape(bool square) {
  return square ? std::make_unique<Square>() : std::make_unique<Shape>();
}

std::unique_ptr<Function> offset_by(int offset, bool tracked) {
  if (tracked) {
    Shared by = shared_tracked(offset);
    return std::make_unique<Function>([by](int x) { return x + by->id(); });
  }
  return std::make_unique<Function>([offset](int x) { return x + offset; });
}

int name_id(const Name &name) { return std::stoi(name); }

int call(const Function &function, int argument) { return function(argument); }

int shared_id(const Shared &shared) { return shared->id(); }

int unique_id(const Unique &unique) { return unique->id(); }

void push_back(List &list, int value) { list.push_back(value); }

rust::Vec<int> there_and_back(const List &list) {
  rust::Vec<int> out;
  std::copy(list.begin(), list.end(), std::back_inserter(out));
  std::copy(list.rbegin(), list.rend(), std::back_inserter(out));
  return out;
}

rust::String join(const std::string *first, std::size_t count) {
  std::string out;
  std::for_each(first, first + count, [&](const std::string &word) { out += word + "."; });
  return out;
}

void reverse(std::string *first, std::size_t count) { std::reverse(first, first + count); }

rust::Vec<int> ids(const std::vector<Tracked> &vector) {
  rust::Vec<int> out;
  for (const Tracked &tracked : vector) out.push_back(tracked.id());
  return out;
}

} // namespace subjects
