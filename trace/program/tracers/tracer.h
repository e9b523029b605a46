/* Stands before a rewritten C or C++ program. In C it includes nothing, so old programs keep their own names. */
#pragma once
#ifdef __cplusplus
extern "C" {
#endif
extern int hanoi_line;             /* that runs in the innermost drawn call */
extern int (*hanoi_input_ended)(void);
int hanoi_enter(int function);     /* begins the event of a call, and returns the caller's line */
void hanoi_outcome(char kind);     /* begins the event of its end */
void hanoi_field(const void *identity);
void hanoi_text(const char *text);
void hanoi_quoted(const char *text, unsigned long length, char quote);
void hanoi_send(void);
void hanoi_prints(int line);
void hanoi_leave(int *caller_line);
void hanoi_put_signed(int, long long);
void hanoi_put_unsigned(int, unsigned long long);
void hanoi_put_real(int, long double);
void hanoi_put_char(int, int);
void hanoi_put_bool(int, int);
void hanoi_put_string(int, const char *);
void hanoi_put_other(int is_pointer, ...);
#ifdef __cplusplus
}
#endif

#ifndef __cplusplus
#define HANOI_VALUE(x) (hanoi_field(0), _Generic((x), char: hanoi_put_char, _Bool: hanoi_put_bool, \
    signed char: hanoi_put_signed, short: hanoi_put_signed, int: hanoi_put_signed, long: hanoi_put_signed, \
    long long: hanoi_put_signed, unsigned char: hanoi_put_unsigned, unsigned short: hanoi_put_unsigned, \
    unsigned: hanoi_put_unsigned, unsigned long: hanoi_put_unsigned, unsigned long long: hanoi_put_unsigned, \
    float: hanoi_put_real, double: hanoi_put_real, long double: hanoi_put_real, \
    char *: hanoi_put_string, const char *: hanoi_put_string, default: hanoi_put_other)(__builtin_classify_type(x) == 5, x))
#elif !defined HANOI_RUNTIME
#include "tracer.hpp"
#endif
