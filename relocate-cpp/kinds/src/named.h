// One class for each rule, and for each way that a rule could be fooled.
#pragma once
#include "rust/cxx.h"
#include "states.h"

// Declares private members that are built from the stream and digested.
#define HOLDS(...)                                                                                 \
public:                                                                                            \
  uint64_t digest() const { return digest_all(__VA_ARGS__); }                                      \
                                                                                                   \
private:

// ---- A byte copy moves these, with or without a repair ----

class Plain {
  HOLDS(numbers, shared)
  std::vector<int> numbers = make<std::vector<int>>();
  std::shared_ptr<int> shared = make<std::shared_ptr<int>>();
};

class Record : Plain {
  HOLDS(static_cast<const Plain &>(*this), unit, tags)
  std::string unit = make<std::string>();
  std::list<int> tags = make<std::list<int>>();
};

class Defaulted {
  HOLDS(numbers)
  std::vector<int> numbers = make<std::vector<int>>();

public:
  Defaulted() = default;
  Defaulted(Defaulted &&) = default;
  virtual ~Defaulted() = default;
};

#pragma pack(push, 1)
class Packed {
  HOLDS(first, name)
  char first = 'p';
  std::string name = make<std::string>();
};
#pragma pack(pop)

class HoldsRust {
  HOLDS(name.size())
  rust::String name = make<std::string>();
};

class [[clang::trivial_abi]] TrivialAbi {
  HOLDS(*owned)
  int *owned = new int(next());

public:
  TrivialAbi() = default;
  TrivialAbi(TrivialAbi &&other) : owned(std::exchange(other.owned, nullptr)) {}
  ~TrivialAbi() { delete owned; }
};

// The bridge warrants it.
class Pimpl {
  HOLDS(owned)
  std::unique_ptr<int> owned = make<std::unique_ptr<int>>();

public:
  Pimpl() = default;
  Pimpl(Pimpl &&other) : owned(std::move(other.owned)) {}
};

class HoldsWarranted {
  HOLDS(pimpl)
  Pimpl pimpl;
};

// ---- These need their move constructors ----

class Written {
  HOLDS(self == this)
  const Written *self = this;

public:
  Written() = default;
  Written(Written &&) { trace(); }
};

class HoldsWritten {
  struct Inner {
    Written written[2];
  };
  HOLDS(name, inner.written)
  std::string name = make<std::string>();
  Inner inner;
};

// Each attribute would keep the constructor out of sight.
class HiddenWritten {
  HOLDS(self == this)
  const HiddenWritten *self = this;

public:
  HiddenWritten() = default;
#ifdef __clang__
  __attribute__((nodebug))
#else
  __attribute__((artificial, always_inline))
#endif
  HiddenWritten(HiddenWritten &&) { trace(); }
};

class Hijacked {
  HOLDS(self == this)
  const Hijacked *self = this;

public:
  Hijacked() = default;
  Hijacked(const Hijacked &) = default;
  template <class... A> Hijacked(A &&...) { trace(); }
};

// It has only an implicit copy constructor, and elsewhere.cc instantiates the template.
class HijackedElsewhere {
  HOLDS(self == this)
  const HijackedElsewhere *self = this;

public:
  HijackedElsewhere() = default;
  HijackedElsewhere &operator=(const HijackedElsewhere &) { return *this; }
  template <class U, IfSame<U, HijackedElsewhere> = 0> HijackedElsewhere(U &&);
};

// A `const` member is copied, whatever its move constructor is.
class CopiedMember {
  struct Counted {
    Counted() {}
    Counted(Counted &&) = default;
    Counted(const Counted &) { trace(); }
  };
  HOLDS(0)
  const Counted counted;
};

class VirtualString : virtual Record {
  HOLDS(static_cast<const Record &>(*this))
};

template <class T> struct Allocator : std::allocator<T> {
  template <class U> struct rebind {
    using other = Allocator<U>;
  };
};

struct Comparator {
  std::list<int> history;
  bool operator()(int one, int other) const { return one < other; }
};

struct Special {};

template <> class std::pair<Special, int> {
  HOLDS(self == this)
  const pair *self = this;

public:
  pair() = default;
  pair(pair &&) { trace(); }
};

class Immovable {
  HOLDS(0)

public:
  Immovable() = default;
  Immovable(Immovable &&) = delete;
};

// ---- The bridge warrants these, wrongly ----

class WrongString {
  HOLDS(at == buffer)
  char buffer[4] = "abc";
  const char *at = buffer;

public:
  WrongString() = default;
  WrongString(WrongString &&) {}
};

class WrongWritten {
  HOLDS(0)

public:
  WrongWritten() = default;
  WrongWritten(WrongWritten &&) { trace(); }
};
