#include <cstddef>
#include <functional>
#include <list>
#include <map>
#include <memory>
#include <new>
#include <string>
#include <utility>

namespace {

// Mirrors `Subject` in object.rs.
struct Subject {
  void (*construct)(void *place, std::size_t size);
  std::size_t (*digest)(const void *object);
  void (*relocate)(void *src, void *dst);
  void (*destroy)(void *object);
};

using Function = std::function<std::size_t()>;
using List = std::list<std::size_t>;
using Map = std::map<std::size_t, std::size_t>;

// Not trivially copyable, and aware of any move that skips its constructor.
struct Anchored {
  Anchored(std::size_t value) noexcept : value(value) {}
  Anchored(const Anchored &other) noexcept : value(other.value) {}
  std::size_t operator()() const { return self->value; }

  std::size_t value;
  const Anchored *self = this;
};

void fill(std::string &text, std::size_t size) { text.assign(size, 'a' + size % 26); }

void fill(List &list, std::size_t size) {
  while (size--) list.push_back(size);
}

void fill(Map &map, std::size_t size) {
  while (size--) map.emplace(size, size);
}

// Empty, a small capture, a small capture with a copy constructor, or a large capture.
void fill(Function &function, std::size_t size) {
  if (size == 1) function = [size] { return size; };
  if (size == 2) function = Anchored(size);
  if (size >= 3) function = [size, text = std::string(size, 'x')] { return size + text.size(); };
}

std::size_t digest(const Function &function) { return function ? function() : 0; }
std::size_t digest(std::size_t number) { return number; }
std::size_t digest(const Map::value_type &entry) { return entry.first + entry.second; }

template <typename Range, typename = typename Range::iterator>
std::size_t digest(const Range &range) {
  std::size_t sum = range.size();
  for (const auto &item : range) sum = 31 * sum + digest(item);
  return sum;
}

// Includes the terminator, the only byte that an empty string points to.
std::size_t digest(const std::string &text) {
  return digest<std::string>(text) + text.c_str()[text.size()];
}

template <typename T>
constexpr Subject subject() {
  static_assert(sizeof(T) <= 64 && alignof(T) <= 16, "must fit in `Object`");
  return {
      [](void *place, std::size_t size) { fill(*new (place) T, size); },
      [](const void *object) { return digest(*static_cast<const T *>(object)); },
      [](void *src, void *dst) {
        new (dst) T(std::move(*static_cast<T *>(src)));
        std::destroy_at(static_cast<T *>(src));
      },
      [](void *object) { std::destroy_at(static_cast<T *>(object)); },
  };
}

}  // namespace

extern "C" {
extern const Subject warrants_subjects[] = {subject<std::string>(), subject<List>(), subject<Map>(),
                                            subject<Function>()};
#ifdef __GLIBCXX__
extern const bool warrants_libstdcxx = true;
#else
extern const bool warrants_libstdcxx = false;
#endif
}
