// How each argument from Rust reaches C++.
//
// A *source* is an argument as it arrives. It lists the *forms* in which it could be passed, best
// first. A form has `make`, which converts the source, and `fits`, which rules the form out where
// the call would compile and be wrong. `fits` asks its questions of `At`, which stands for the call
// with this one argument left open.
#pragma once
#include "class.h"

#include <cstdio>
#include <cstdlib>
#include <stdexcept>
#include <string_view>
#if __cplusplus >= 202002L || _MSVC_LANG + 0 >= 202002L
#include <span>
#endif

namespace relocate_cpp {

// ---- Stand-ins that show what a parameter's type is. They are never evaluated. ----

template <class From, class To, class = void> constexpr bool widens = false;
template <class From, class To>
constexpr bool widens<From, To, std::void_t<decltype(To{std::declval<From>()})>> = true;

// Converts to a `T`, and to nothing that a `T` converts to.
template <class T> struct Only {
  template <class U, std::enable_if_t<std::is_same_v<const U, const T>, int> = 0> operator U() const;
};

template <class T> struct Only<T &> {
  template <class U,
            std::enable_if_t<std::is_same_v<const U, const T> || std::is_base_of_v<U, T>, int> = 0>
  operator U &() const;
};

// Stands for an `A`, but uses up the one conversion that a class may define.
template <class A> struct Itself { operator A &&() const; };

// Converts to the numbers that cannot hold every `T`.
template <class T> struct Narrower {
  template <class U, std::enable_if_t<std::is_arithmetic_v<U> && !widens<T, U>, int> = 0>
  operator U() const;
};

// In braces, the first narrows as any `T` would, and the second suits every number.
template <class T> struct Variable { static T get(); };
struct Constant { static constexpr int get() { return 1; } };

// Only a template takes this, and only a `bool` or a `void *` takes a pointer to it.
struct Stranger {};

namespace {

template <class... T> struct List {};

[[noreturn]] inline void refuse(const char *message) {
#ifdef __cpp_exceptions
  throw std::invalid_argument(message);
#else
  std::fprintf(stderr, "%s\n", message);
  std::abort();
#endif
}

// ---- Values and references. `A` is a reference, or a type that goes as an rvalue. ----

template <class A> struct Unchanged {
  template <class Source> static A &&make(Source source) { return static_cast<A &&>(*source.value); }
  template <class At> static constexpr bool fits() { return true; }
};

// A conversion would give C++ a temporary to keep.
template <class A> struct Unconverted : Unchanged<A> {
  using StandIn = std::conditional_t<std::is_lvalue_reference_v<A>, Only<A>, Itself<A>>;

  // A template may want one type for several arguments, as for a pair of iterators.
  template <class At> static constexpr bool fits() {
    return At::template takes<StandIn> || At::template takes_for_each<A &&, StandIn>;
  }
};

template <class A> struct Unnarrowed : Unchanged<A> {
  using T = std::decay_t<A>;
  using Promoted = std::conditional_t<std::is_floating_point_v<T>, double, decltype(+T())>;

  // Braces forbid narrowing, and never reach the body of a template as a stand-in could. But an
  // operand cannot have them, and a constructor may take them for a list.
  template <class At> static constexpr bool is_suspect() {
    if constexpr (At::template takes_braced<Constant> && !At::template takes_braced<Variable<T>>) {
      return true;
    } else if constexpr (At::needs_stand_ins) {
      return At::template takes<Narrower<T>> &&
             !(widens<T, Promoted> && At::template takes<Only<Promoted>>);
    } else {
      return false;
    }
  }

  template <class At> static constexpr bool fits() {
    if constexpr (is_suspect<At>()) {
      return At::template takes<Only<T>>;
    } else {
      return true;
    }
  }
};

template <class A, template <class> class Form = Unchanged> struct Value {
  std::remove_reference_t<A> *value;
  using Forms = List<Form<A>>;
  // To find out whether a `const` is all that is wrong.
  using MutableForms = List<Unchanged<std::remove_const_t<std::remove_reference_t<A>> &>>;
};

// ---- Text and slices ----

// A view that C++ may keep must arrive as it is, and not be converted to something that owns.
template <class View, bool kept> struct Borrowed {
  template <class Source> static View make(Source source) { return View(source.data, source.size); }
  template <class At> static constexpr bool fits() {
    if constexpr (kept) {
      return std::is_trivially_destructible_v<View> && At::template takes<Only<View>>;
    } else {
      return true;
    }
  }
};

// A constructor template that takes anything at all is likelier to compile with a `std::string`.
template <bool kept> struct TextView : Borrowed<std::string_view, kept> {
  template <class At> static constexpr bool fits() {
    if constexpr (!kept && At::is_constructor) {
      return !At::template takes<Stranger>;
    } else {
      return Borrowed<std::string_view, kept>::template fits<At>();
    }
  }
};

// `rust::Str` converts from the other forms, which would copy the text for nothing.
template <class At, class Form> constexpr bool prefers_rust_str() {
  return At::template takes<Only<rust::Str>> && !At::template takes<Only<Form>>;
}

template <bool kept> struct TextCopy {
  template <class Source> static std::string make(Source text) { return {text.data, text.size}; }
  template <class At> static constexpr bool fits() {
    return !kept && !prefers_rust_str<At, std::string>();
  }
};

template <bool kept> struct TextWithZero {
  // The default argument lives until the call has returned.
  template <class Source> static const char *make(Source &text, std::string &&copy = std::string()) {
    text.copy = &copy;
    if (copy.assign(text.data, text.size).find('\0') != std::string::npos) {
      refuse("the text has a zero byte, and C++ takes it as a `const char *`");
    }
    return copy.c_str();
  }
  template <class At> static constexpr bool fits() {
    return !kept && !prefers_rust_str<At, const char *>() &&
           (!At::template takes<const Stranger *> || At::template takes<Only<const char *>>);
  }
};

template <bool kept> struct Text {
  const char *data;
  std::size_t size;
  // Set by a form that makes a copy behind the argument.
  const std::string *copy = nullptr;
  using Forms = List<TextView<kept>, TextCopy<kept>, TextWithZero<kept>, Borrowed<rust::Str, kept>>;
  using MutableForms = Forms;
};

template <class Container, bool kept> struct ItemsCopy {
  template <class Source> static Container make(Source items) {
    return Container(items.data, items.data + items.size);
  }
  template <class At> static constexpr bool fits() { return !kept; }
};

template <class Slice, bool kept> struct Items;
template <class T, bool kept> struct Items<rust::Slice<T>, kept> {
  Items(const rust::Slice<T> &slice) : data(slice.data()), size(slice.size()) {}
  T *data;
  std::size_t size;

  using Item = std::remove_const_t<T>;
  // Set by a form that makes a copy behind the argument.
  const std::vector<Item> *copy = nullptr;

  using Rust = Borrowed<rust::Slice<T>, kept>;
#ifdef __cpp_lib_span
  using Standard = Borrowed<std::span<T>, kept>;
#else
  using Standard = Rust;
#endif
  // Writes to a copy would be lost. Only Rust knows the size of one of its opaque types.
  static constexpr bool may_copy = std::is_const_v<T> && std::is_copy_constructible_v<Item> &&
                                   !std::is_base_of_v<rust::Opaque, T>;
  using Copy = std::conditional_t<may_copy, ItemsCopy<std::vector<Item>, kept>, Rust>;
  using Forms =
      std::conditional_t<std::is_base_of_v<rust::Opaque, T>, List<Rust>, List<Standard, Copy, Rust>>;
  using MutableForms = Forms;
};

// ---- An argument whose type `#[cpp = "…"]` names ----

template <class A, class T> using Conversion = decltype(std::declval<A>().operator T());

// A reference type that cannot bind to the argument itself gets a temporary, which must be ours.
template <class T, class A, bool kept> struct Cast {
  using Target = std::remove_reference_t<T>;
  static constexpr bool same_object = std::is_convertible_v<std::remove_reference_t<A> *, const Target *>;
  static constexpr bool binds = std::is_reference_v<T> && same_object;
  using Type = std::conditional_t<binds, T, std::remove_const_t<Target>>;

  template <class Source> static Type make(Source source) {
    if constexpr (std::is_class_v<Type> && std::is_trivially_destructible_v<Type> &&
                  std::is_class_v<std::decay_t<A>> && !same_object) {
      static_assert(std::is_convertible_v<A, Type> || std::is_constructible_v<Type, Itself<A>> ||
                        compiles<Conversion, A, Type> || !std::is_constructible_v<Type, A>,
                    "relocate: the type in `#[cpp]` would be built from a temporary, which it may "
                    "outlive; name a type that the argument converts to in one step");
    }
    return static_cast<Type>(Unchanged<A>::make(source));
  }
  template <class At> static constexpr bool fits() {
    constexpr bool is_view = !(same_object && std::is_reference_v<A>) && !std::is_arithmetic_v<Type>;
    return !kept || binds || (is_view && Borrowed<Type, kept && !binds>::template fits<At>());
  }
};

template <class T, bool kept> struct FromView : Borrowed<T, kept> {
  template <class Source> static T make(Source text, std::string_view &&view = std::string_view()) {
    return T(std::move(view = std::string_view(text.data, text.size)));
  }
};

template <class T, bool kept> struct FromCopy {
  template <class Source> static T make(Source &text, std::string &&copy = std::string()) {
    text.copy = &copy;
    if constexpr (std::is_constructible_v<T, std::string>) {
      return T(std::move(copy.assign(text.data, text.size)));
    } else {
      return T(TextWithZero<kept>::make(text, std::move(copy)));
    }
  }
  template <class At> static constexpr bool fits() { return !kept; }
};

template <class T, class Vector, bool kept> struct FromVector {
  template <class Source> static T make(Source &items, Vector &&copy = Vector()) {
    items.copy = &copy;
    return T(std::move(copy = Vector(items.data, items.data + items.size)));
  }
  template <class At> static constexpr bool fits() { return !kept; }
};

template <class T> struct Unmade : Borrowed<T, false> {
  template <class Source> static T make(Source) {
    static_assert(sizeof(Source) == 0,
                  "relocate: the type in `#[cpp]` cannot be built from this text or slice; name "
                  "one that takes a standard string or vector, or a pointer and a `std::size_t`");
    std::abort();
  }
};

template <class T> struct FirstItem : Borrowed<T, false> {
  template <class Source> static T make(Source items) { return items.data; }
};

template <class T, class Source, bool kept> struct Named;

template <class T, class A, template <class> class Check, bool kept>
struct Named<T, Value<A, Check>, kept> {
  using Form = Cast<T, A, kept>;
};

// A second parameter of any other type may be a flag, which a length or an end would convert to.
template <class T, class Item>
constexpr bool takes_length = std::is_constructible_v<T, Item *, Only<std::size_t>>;
template <class T, class Item>
constexpr bool takes_range = std::is_constructible_v<T, Item *, Item *> &&
                             !std::is_constructible_v<T, Item *, const Stranger *>;

// A view would only point into a copy, so it gets the original if it can.
template <class T, class Item>
constexpr bool views_by_length = std::is_trivially_destructible_v<T> && takes_length<T, Item>;

template <class T, bool kept> auto text_form() {
  if constexpr (std::is_same_v<T, const char *>) {
    return TextWithZero<kept>();
  } else if constexpr (std::is_constructible_v<T, std::string_view>) {
    return FromView<T, kept>();
  } else if constexpr (std::is_constructible_v<T, std::string> && !views_by_length<T, const char>) {
    return FromCopy<T, kept>();
  } else if constexpr (takes_length<T, const char>) {
    return Borrowed<T, kept>();
  } else if constexpr (std::is_constructible_v<T, Only<const char *>>) {
    return FromCopy<T, kept>();
  } else {
    return Unmade<T>();
  }
}

template <class T, class Item, bool kept> auto items_form() {
  using Vector = std::vector<std::remove_const_t<Item>>;
  using MayCopy = std::bool_constant<Items<rust::Slice<Item>, kept>::may_copy>;
  if constexpr (std::is_pointer_v<T>) {
    return FirstItem<T>();
  } else if constexpr (views_by_length<T, Item>) {
    return Borrowed<T, kept>();
  } else if constexpr (std::conjunction_v<MayCopy, std::is_constructible<T, Vector>>) {
    return FromVector<T, Vector, kept>();
  } else if constexpr (takes_length<T, Item>) {
    return Borrowed<T, kept>();
  } else if constexpr (std::is_const_v<Item> && takes_range<T, Item>) {
    return ItemsCopy<T, kept>();
  } else {
    return Unmade<T>();
  }
}

template <class T, bool kept> struct Named<T, Text<kept>, kept> {
  using Form = decltype(text_form<std::decay_t<T>, kept>());
};

template <class T, class Item, bool kept> struct Named<T, Items<rust::Slice<Item>, kept>, kept> {
  using Form = decltype(items_form<std::decay_t<T>, Item, kept>());
};

template <class T, class Source, bool kept> struct As : Source {
  using Forms = List<typename Named<T, Source, kept>::Form>;
  using MutableForms = Forms;
};

} // namespace
} // namespace relocate_cpp
