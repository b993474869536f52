// Chooses a form for each argument of a call, and makes the call.
//
// A `Call` is generated for each declaration. Its `test` has the type of the call expression, its
// `braced` the same with one argument in braces, and its `run` evaluates it.
#pragma once
#include "results.h"

namespace relocate_cpp {
namespace {

template <std::size_t index> using Index = std::integral_constant<std::size_t, index>;

template <class Call, class... A> using Test = decltype(Call::test(std::declval<A>()...));
template <class Call, class At, class... A>
using BracedTest = decltype(Call::braced(At(), std::declval<A>()...));

template <class Form, class Source> using Made = decltype(Form::make(std::declval<Source &>()));

// The call with the arguments `A`, of which one is left open.
template <class Call, std::size_t open, class Indices, class... A> struct At;
template <class Call, std::size_t open, std::size_t... nth, class... A>
struct At<Call, open, std::index_sequence<nth...>, A...> {
  static constexpr bool is_constructor = Call::is_constructor;
  static constexpr bool needs_stand_ins = Call::is_constructor || Call::is_infix;
  template <class X>
  static constexpr bool takes = compiles<Test, Call, std::conditional_t<nth == open, X, A>...>;
  template <class Old, class X>
  static constexpr bool takes_for_each =
      compiles<Test, Call, std::conditional_t<std::is_same_v<A, Old>, X, A>...>;
  template <class X>
  static constexpr bool takes_braced =
      compiles<BracedTest, Call, Index<open>, std::conditional_t<nth == open, X, A>...>;
};

// One form for each source.
template <class Call, class Indices, class Sources, class Forms> struct Choice;
template <class Call, std::size_t... nth, class... Source, class... Form>
struct Choice<Call, std::index_sequence<nth...>, List<Source...>, List<Form...>> {
  static constexpr bool is_accepted = compiles<Test, Call, Made<Form, Source>...>;

  template <std::size_t index>
  using Open = At<Call, index, std::index_sequence<nth...>, Made<Form, Source>...>;

  // Whether the forms from `first` to `last` all fit.
  static constexpr bool fit([[maybe_unused]] std::size_t first, [[maybe_unused]] std::size_t last) {
    if constexpr (is_accepted) {
      return (true && ... && (nth < first || nth > last || Form::template fits<Open<nth>>()));
    } else {
      return false;
    }
  }

  template <class R, class Out> static R run(Out out, [[maybe_unused]] Source... sources) {
    if constexpr (is_borrow<R>) {
      // One expression, so that the copies still live.
      return relocate_cpp::outside_copies<R>(Call::template run<R>(out, Form::make(sources)...),
                                             &sources...);
    } else {
      return Call::template run<R>(out, Form::make(sources)...);
    }
  }
};

// The first choice that the call accepts, and that fits if `strict`. Failing that, the last.
template <class Call, bool strict, class Sources, class Chosen, class... Options> struct Search;

template <class Call, bool strict, class... Source, class Chosen>
struct Search<Call, strict, List<Source...>, Chosen> {
  using Found = Choice<Call, std::index_sequence_for<Source...>, List<Source...>, Chosen>;
  static constexpr bool value = strict ? Found::fit(0, sizeof...(Source)) : Found::is_accepted;
};

template <class Call, bool strict, class Sources, class... Chosen, class... Form, class... Rest>
struct Search<Call, strict, Sources, List<Chosen...>, List<Form...>, Rest...>
    : std::disjunction<Search<Call, strict, Sources, List<Chosen..., Form>, Rest...>...> {};

template <class Call, class... Source> struct Plan {
  template <bool strict, class... Options>
  using Among = Search<Call, strict, List<Source...>, List<>, Options...>;
  using Strict = Among<true, typename Source::Forms...>;
  using Loose = Among<false, typename Source::Forms...>;

  // Whether the call would compile, but this argument would not arrive intact.
  template <std::size_t index> static constexpr bool misfits() {
    if constexpr (Strict::value) {
      return false;
    } else {
      return Loose::value && !Loose::Found::fit(index, index);
    }
  }

  // Whether the call would compile if this argument were not `const`.
  template <std::size_t index, std::size_t... nth>
  static constexpr bool needs_mutable(std::index_sequence<nth...>) {
    if constexpr (std::disjunction_v<Strict, Loose>) {
      return false;
    } else {
      return Among<false, std::conditional_t<nth == index, typename Source::MutableForms,
                                             typename Source::Forms>...>::value;
    }
  }
  template <std::size_t index> static constexpr bool needs_mutable() {
    return needs_mutable<index>(std::index_sequence_for<Source...>());
  }

  // If no choice is accepted, this makes the compiler say why the plainest one is not.
  template <class> struct Plainest;
  template <class First, class... Rest> struct Plainest<List<First, Rest...>> { using type = First; };
  using Found = typename std::conditional_t<
      Strict::value, Strict,
      Among<false, List<typename Plainest<typename Source::Forms>::type>...>>::Found;

  template <class R> static R run(Source... sources) {
    return Found::template run<R>(nullptr, sources...);
  }

  template <class R> static void build(R *place, Source... sources) {
    build_or_throw([&](bool &built) { Found::template run<void>(Slot<R>{place, built}, sources...); });
  }
};

} // namespace
} // namespace relocate_cpp

// `cxx` would end the process for an exception that is not a `std::exception`. A `trycatch` in one
// of the bridge's headers is more specialized than this one, and so still takes over.
template <class... A> void rust::behavior::trycatch(A &&...work_and_fail) noexcept {
  relocate_cpp::attempt(static_cast<A &&>(work_and_fail)...);
}
