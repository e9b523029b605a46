// The C++ part of tracer.h: values by their types, exceptions and streams.
#pragma once
#include <exception>
#include <type_traits>
#ifdef HANOI_STREAMS
#include <iostream>
#endif

namespace hanoi_tracer {

#ifdef HANOI_STREAMS
static const bool ready = (std::cout.setf(std::ios::unitbuf), hanoi_input_ended = [] { return int(std::cin.eof()); }, true);
#endif

const int most_elements = 64;
template <int N> struct rank : rank<N - 1> {};
template <> struct rank<0> {};
template <class T> void spell(const T &x);

inline void put(bool x, rank<8>, std::true_type) { hanoi_put_bool(0, x); }
inline void put(char x, rank<8>, std::true_type) { hanoi_put_char(0, x); }
template <class T> void put(T x, rank<8>, std::true_type) {
    if (std::is_floating_point<T>::value) hanoi_put_real(0, static_cast<long double>(x));
    else if (std::is_unsigned<T>::value) hanoi_put_unsigned(0, static_cast<unsigned long long>(x));
    else hanoi_put_signed(0, static_cast<long long>(x));
}

inline void put(const char *x, rank<8>, std::false_type) { hanoi_put_string(0, x); }
inline void put(char *x, rank<8>, std::false_type) { hanoi_put_string(0, x); }
template <class T> void put(T *x, rank<8>, std::false_type) { hanoi_put_other(1, x); }
template <class T> auto put(const T &x, rank<7>, std::false_type) -> decltype(hanoi_quoted(x.data(), x.substr(0).size(), '"')) {
    hanoi_quoted(x.data(), x.size(), '"');
}
template <class T> auto put(const T &x, rank<6>, std::false_type) -> decltype(void(x.begin() != x.end())) {
    int count = 0;
    hanoi_text("{");
    for (auto at = x.begin(); at != x.end() && count <= most_elements; ++at, ++count) {
        hanoi_text(count ? ", " : "");
        count < most_elements ? spell(*at) : hanoi_text("...");
    }
    hanoi_text("}");
}
template <class T> auto put(const T &x, rank<5>, std::false_type) -> decltype(void(sizeof(typename T::container_type))) {
    struct opened : T { // a stack or a queue keeps its elements in a protected member
        static const typename T::container_type &elements(const T &of) { return of.*&opened::c; }
    };
    spell(opened::elements(x));
}
template <class T> auto put(const T &x, rank<4>, std::false_type) -> decltype(void(sizeof(typename T::second_type))) {
    hanoi_text("{"), spell(x.first), hanoi_text(", "), spell(x.second), hanoi_text("}");
}
template <class T> auto put(const T &x, rank<3>, std::false_type) -> decltype(void(sizeof(typename T::element_type *))) {
    hanoi_put_other(1, x.get());
}
template <class T> void put(const T &, rank<0>, std::false_type) { hanoi_put_other(0); }

template <class T> void spell(const T &x) {
    put(x, rank<9>(), std::integral_constant<bool, std::is_arithmetic<T>::value || std::is_enum<T>::value>());
}

// A value has an identity only if it is the caller's own object.
template <class Declared, class T> void value(const T &x) {
    hanoi_field(std::is_reference<Declared>::value && std::is_class<T>::value ? (const void *)&x : nullptr);
    spell(x);
}

inline void raised() {
    hanoi_outcome('X');
    hanoi_field(nullptr);
    try { throw; }
    catch (const std::exception &e) { hanoi_text(e.what()); }
    catch (const char *text) { hanoi_text(text); }
    catch (int number) { hanoi_put_signed(0, number); }
    catch (...) { hanoi_text("exception"); }
}

// A frame reports the end of a call, with the arguments as they are then.
template <class After> struct frame {
    int caller_line;
    After after;
    ~frame() { hanoi_outcome(0), after(), hanoi_leave(&caller_line); }
};

}

#define HANOI_VALUE(x) hanoi_tracer::value<decltype(x)>(x)
