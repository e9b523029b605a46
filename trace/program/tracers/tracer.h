/* Stands before a rewritten C or C++ program. In C it includes nothing, so old programs keep their own names. */
#pragma once
#ifdef __cplusplus
extern "C" {
#endif

typedef __SIZE_TYPE__ hanoi_size;
typedef unsigned long long hanoi_set; /* of a function's variables, one bit each */
typedef int hanoi_site;
typedef struct { int blocks, line; } hanoi_mark; /* what to go back to when a function ends */

/*
 * The kinds: i, u, d, b and c are signed, unsigned and real numbers, truth values and characters; ? cannot be read;
 * p is a pointer to `of`, a an array of it, and 1 a single one that a pointer points at.
 * The others have a walk: r is a record; q, e and m are a sequence, a set and a map; z is a string; x writes its own field.
 */
typedef struct hanoi_type {
    char kind;
    hanoi_size size;
    const struct hanoi_type *of;
    void (*walk)(const void *);
    char is_plain; /* any bytes can be read as one */
} hanoi_type;

const hanoi_type *hanoi_scalar(char kind, hanoi_size size);
const hanoi_type *hanoi_pointer(const hanoi_type *of);
const hanoi_type *hanoi_array(hanoi_size size, const hanoi_type *of);
const hanoi_type *hanoi_struct(int number);
void hanoi_define(int number, hanoi_size size, void (*walk)(const void *));

/* For walks. */
void hanoi_name(const char *name);
void hanoi_member(const char *name, const void *address, const hanoi_type *type);
hanoi_size hanoi_items(hanoi_size count); /* returns how many of them to give */
void hanoi_cell(const void *address, const hanoi_type *type);
void hanoi_characters(const char *text, hanoi_size length);

/* The memory that is live. Pointers into any other are not followed. */
hanoi_mark hanoi_open(void);
void hanoi_close(hanoi_mark *mark);
void hanoi_local(const void *address, const hanoi_type *type);
void hanoi_unset(void *address, const hanoi_type *type);
void hanoi_shared(const char *name, const void *address, const hanoi_type *type);
void hanoi_literal(const char *text, hanoi_size size);
void hanoi_arguments(int count, const void *arguments);
void *hanoi_malloc(hanoi_size size);
void *hanoi_calloc(hanoi_size count, hanoi_size size);
void *hanoi_realloc(void *old, hanoi_size size);
char *hanoi_strdup(const char *text);
void hanoi_free(void *address);

/* A recorded call. */
enum { hanoi_this = 64 }; /* the index of that variable */
hanoi_mark hanoi_enter(int function, int line, int parameters, const char *shared);
void hanoi_bind(int index, const char *name, const void *address, const hanoi_type *type, int is_reference);
void hanoi_captured(const char *name, const void *address, const hanoi_type *type); /* by a lambda */
void hanoi_call(void);
void hanoi_at(int line, hanoi_set visible, hanoi_site site);
void hanoi_prints(void);
void hanoi_outside(int line, int prints); /* in a function that is not recorded */
hanoi_site hanoi_begin(hanoi_site site, hanoi_set visible);
void hanoi_end(hanoi_site *site);
void hanoi_helped(hanoi_site site, hanoi_set visible);
void hanoi_returns(int expression, const void *result, const hanoi_type *type);
void hanoi_raises(const char *text);
void hanoi_leave(hanoi_mark *mark);
extern int (*hanoi_input_ended)(void);

#ifdef __cplusplus
}
#endif

#ifndef __cplusplus
/* A program may #define int, so the macro has other names for the types that hold that word. */
typedef int hanoi_int;
typedef float hanoi_float;
#define HANOI_ADDRESS(x) ((const void *)&(x))
#define HANOI_TYPE(x) hanoi_scalar(_Generic((x), char: 'c', _Bool: 'b', signed char: 'i', short: 'i', hanoi_int: 'i', long: 'i', \
    long long: 'i', unsigned char: 'u', unsigned short: 'u', unsigned: 'u', unsigned long: 'u', unsigned long long: 'u', \
    hanoi_float: 'd', double: 'd', long double: 'd', default: '?'), sizeof(x))
#elif !defined HANOI_RUNTIME
#include "tracer.hpp"
#endif
