// The C++ part of tracer.h: types by templates, exceptions and streams. It calls no function of the program's.
#pragma once
#include <exception>
#include <type_traits>
#include <typeinfo>
#include <utility>
#ifdef HANOI_STREAMS
#include <iostream>
#endif

namespace hanoi_tracer {

#ifdef HANOI_STREAMS
// Keeps prints in step with calls, and lets the tracer see the end of the input.
static bool watch_streams() {
    std::cout.setf(std::ios::unitbuf);
    hanoi_input_ended = [] { return int(std::cin.eof()); };
    return true;
}
static const bool ready = watch_streams(); // before main
#endif

// Of the overloads of describe, the one with the highest rank that compiles is taken.
template <int N> struct rank : rank<N - 1> {};
template <> struct rank<0> {};
template <bool condition> using when = typename std::enable_if<condition, const hanoi_type *>::type;
template <class T> using bare = typename std::remove_cv<typename std::remove_reference<T>::type>::type;

template <class T> const hanoi_type *type();
template <class T> const void *address(const T &x) { return (const void *)&reinterpret_cast<const volatile char &>(x); }
template <class T> void cell(const T &x) { hanoi_cell(address(x), type<T>()); }
template <class T> void member(const char *name, const T &x) { hanoi_member(name, address(x), type<T>()); }

template <class T, char kind, void (*walk)(const T &)> const hanoi_type *walked() {
    static const hanoi_type made = {kind, sizeof(T), nullptr, [](const void *x) { walk(*static_cast<const T *>(x)); },
        std::is_trivially_copyable<T>::value && std::is_standard_layout<T>::value};
    return &made;
}

template <class T> when<std::is_arithmetic<T>::value> describe(T *, rank<12>) {
    char kind = std::is_floating_point<T>::value ? 'd' : std::is_unsigned<T>::value ? 'u' : 'i';
    return hanoi_scalar(std::is_same<T, bool>::value ? 'b' : std::is_same<T, char>::value ? 'c' : kind, sizeof(T));
}

template <class T> when<std::is_enum<T>::value> describe(T *, rank<12>) { return hanoi_scalar('i', sizeof(T)); }

template <class T> auto describe(T **, rank<11>) -> when<std::is_object<T>::value && sizeof(T) != 0> { return hanoi_pointer(type<T>()); }
template <class T> const hanoi_type *describe(T **, rank<10>) { return hanoi_pointer(nullptr); }
template <class T, hanoi_size N> const hanoi_type *describe(T (*)[N], rank<10>) { return hanoi_array(sizeof(T) * N, type<T>()); }

// The rewrite gives each of the program's classes a hanoi_members.
template <class T> void members(const T &x) { x.hanoi_members(); }
template <class T> auto describe(T *x, rank<9>) -> decltype(x->hanoi_members(), when<true>()) { return walked<T, 'r', members<T>>(); }

template <class Base, class T> auto base_members(const T &x, rank<1>) -> decltype(static_cast<const Base &>(x).Base::hanoi_members()) {
    static_cast<const Base &>(x).Base::hanoi_members();
}
template <class Base, class T> void base_members(const T &, rank<0>) { hanoi_member("base", nullptr, nullptr); }

template <class T> void letters(const T &x) { hanoi_characters(x.data(), x.size()); }
template <class T> auto describe(T *, rank<8>) -> when<std::is_same<typename T::traits_type::char_type, typename T::value_type>::value &&
    std::is_same<typename T::value_type, char>::value> {
    return walked<T, 'z', letters<T>>();
}

template <class T> void entries(const T &x) {
    hanoi_size left = hanoi_items(x.size());
    for (auto at = x.begin(); left > 0; ++at, --left) {
        cell(at->first);
        cell(at->second);
    }
}
template <class T> auto describe(T *x, rank<7>) -> when<sizeof(typename T::mapped_type) && sizeof(x->get_allocator())> {
    return walked<T, 'm', entries<T>>();
}

template <class T> void items(const T &x) {
    hanoi_size left = hanoi_items(x.size());
    for (auto at = x.begin(); left > 0; ++at, --left) cell<typename T::value_type>(*at);
}
template <class T> auto describe(T *x, rank<6>) -> when<sizeof(typename T::key_type) && sizeof(x->get_allocator())> {
    return walked<T, 'e', items<T>>();
}
template <class T> auto describe(T *x, rank<5>) -> when<sizeof(x->size()) && sizeof(x->get_allocator())> { return walked<T, 'q', items<T>>(); }
template <class T> auto describe(T *x, rank<4>) -> when<sizeof(x->size()) && sizeof(std::tuple_size<T>)> { return walked<T, 'q', items<T>>(); }

// A stack or a queue keeps its items in a protected member.
template <class T> void adapted(const T &x) {
    struct opened : T {
        static const typename T::container_type &inside(const T &of) { return of.*&opened::c; }
    };
    items(opened::inside(x));
}
template <class T> auto describe(T *, rank<3>) -> when<sizeof(typename T::container_type) && sizeof(typename T::const_reference)> {
    return walked<T, 'q', adapted<T>>();
}

template <class T> void both(const T &x) {
    hanoi_items(2);
    cell(x.first);
    cell(x.second);
}
template <class A, class B> const hanoi_type *describe(std::pair<A, B> *, rank<2>) {
    return walked<std::pair<A, B>, 'q', both<std::pair<A, B>>>();
}

// What a smart pointer owns is live, wherever it lies.
template <class T> void owned(const T &x) {
    const typename T::element_type *target = x.get();
    if (target && std::is_class<typename T::element_type>::value) cell(*target);
    else cell(target);
}
template <class T> auto describe(T *x, rank<1>) -> when<sizeof(*x->get()) && sizeof(**x) && sizeof(typename T::element_type)> {
    return walked<T, 'x', owned<T>>();
}

template <class T> const hanoi_type *describe(T *, rank<0>) { return hanoi_scalar('?', sizeof(T)); }

template <class T> const hanoi_type *type() {
    static const hanoi_type *const described = describe(static_cast<bare<T> *>(nullptr), rank<12>());
    return described;
}

// Returns the message of the library's exceptions, and the name of the program's own, whose what() would be its code.
inline const char *message(const std::exception &e) {
    const char *name = typeid(e).name();
    if ((name[0] == 'S' && name[1] == 't') || (name[0] == 'N' && name[1] == 'S')) return e.what();
    while ('0' <= *name && *name <= '9') name++;
    return name;
}

// Reports the exception that is being handled.
inline void raised() {
    char digits[24];
    try { throw; }
    catch (const std::exception &e) { hanoi_raises(message(e)); }
    catch (const char *text) { hanoi_raises(text); }
    catch (int number) {
        __builtin_snprintf(digits, sizeof digits, "%d", number);
        hanoi_raises(digits);
    }
    catch (...) { hanoi_raises("exception"); }
}

}

#define HANOI_ADDRESS(x) ((const void *)__builtin_addressof(x))
#define HANOI_TYPE(x) hanoi_tracer::type<hanoi_tracer::bare<decltype(x)>>()
