// Operations on the `std::vector` of a class. Its elements need not be assignable.
#pragma once
#include "class.h"

namespace relocate_cpp {

// Each of these has a twin in relocate-cpp's raw/shims.rs.
struct Span {
  void *data;
  std::size_t len;
};

struct VectorShims {
  void (*create)(void *slot);
  void (*elements)(const void *vector, Span *);
  bool (*append)(void *vector, void *src, std::size_t count, Catch *);
  void (*take)(void *vector, std::size_t start, std::size_t count, void *dst);
};

namespace {

template <class T> void create_vector(void *slot) noexcept { ::new (slot) std::vector<T>(); }

template <class T> void elements(const void *vector, Span *out) noexcept {
  auto &items = *static_cast<const std::vector<T> *>(vector);
  *out = {const_cast<T *>(items.data()), items.size()};
}

// `reserve` copies elements whose move may throw. If it cannot, or if a destructor throws, an
// exception leaves some of them moved from or destroyed. So then we move them ourselves.
template <class T, bool copies>
bool grow(std::vector<T> &items, std::size_t capacity, Catch *caught) noexcept {
  if constexpr (std::is_nothrow_destructible_v<T> &&
                (std::is_nothrow_move_constructible_v<T> || copies)) {
    return guarded(caught, [&] { items.reserve(capacity); });
  } else {
    std::vector<T> larger;
    if (!guarded(caught, [&] { larger.reserve(capacity); })) return false;
    for (T &item : items) larger.emplace_back(std::move(item));
    items.swap(larger);
    return true;
  }
}

// Relocates `count` objects to the end, or leaves them all where they are if there is no room.
template <class T, bool copies>
bool append(void *vector, void *src, std::size_t count, Catch *caught) noexcept {
  auto &items = *static_cast<std::vector<T> *>(vector);
  if (count > items.capacity() - items.size()) {
    std::size_t capacity = (std::max)(items.size() + count, 2 * items.capacity());
    if (!relocate_cpp::grow<T, copies>(items, capacity, caught)) return false;
  }
  for (T *from = static_cast<T *>(src), *end = from + count; from != end; ++from) {
    items.emplace_back(std::move(*from));
    relocate_cpp::destroy<T>(from);
  }
  return true;
}

// Moves `count` elements to `dst`, and closes the gap.
template <class T>
void take(void *vector, std::size_t start, std::size_t count, void *dst) noexcept {
  auto &items = *static_cast<std::vector<T> *>(vector);
  T *gap = items.data() + start, *end = items.data() + items.size();
  for (std::size_t index = 0; index != count; ++index) {
    relocate_cpp::move_construct(gap + index, static_cast<T *>(dst) + index);
  }
  for (; count != 0 && gap + count != end; ++gap) {
    relocate_cpp::destroy<T>(gap);
    relocate_cpp::move_construct(gap + count, gap);
  }
  while (count-- != 0) items.pop_back();
}

// A bridge may mention the vector of a class that cannot move. That one is not bound.
template <class T, Mobility mobility>
constexpr Mobility vector_mobility = mobility != Mobility::Immovable && std::is_move_constructible_v<T>
                                         ? Mobility::Deduced
                                         : Mobility::Immovable;

template <class T, Mobility mobility, bool copies> constexpr VectorShims vector_shims() {
  if constexpr (vector_mobility<T, mobility> == Mobility::Immovable) {
    return {};
  } else {
    return {create_vector<T>, elements<T>, append<T, copies>, take<T>};
  }
}

} // namespace
} // namespace relocate_cpp
