/* A part of tracer.c: types, and the blocks of memory that are live. It takes nothing from the program's heap. */
#pragma once
#include <stdlib.h>
#include <string.h>

enum { MOST_TYPES = 4096, MOST_STRUCTS = 512, MOST_BLOCKS = 1 << 15, MOST_MEMBERS = 64, UNSET = 0xFE };

static const hanoi_type unreadable = {'?', 0, NULL, NULL, 1};
static hanoi_type types[MOST_TYPES], structs[MOST_STRUCTS];

/* Returns the one copy of a type, so that equal types have one address. */
static const hanoi_type *intern(char kind, size_t size, const hanoi_type *of) {
    size_t first = ((size_t)of / 8 + size * 31 + (size_t)kind) % MOST_TYPES;
    for (size_t tries = 0; tries < MOST_TYPES; tries++) {
        hanoi_type *type = &types[(first + tries) % MOST_TYPES];
        if (!type->kind) {
            type->kind = kind;
            type->size = size;
            type->of = of;
            type->is_plain = kind != 'a' || of->is_plain;
        }
        if (type->kind == kind && type->size == size && type->of == of) return type;
    }
    return &unreadable;
}

const hanoi_type *hanoi_scalar(char kind, size_t size) { return intern(kind, size, NULL); }
const hanoi_type *hanoi_pointer(const hanoi_type *of) { return intern('p', sizeof(void *), of ? of : &unreadable); }
const hanoi_type *hanoi_array(size_t size, const hanoi_type *of) { return of->size ? intern('a', size, of) : &unreadable; }
const hanoi_type *hanoi_struct(int number) { return number < MOST_STRUCTS && structs[number].kind ? &structs[number] : &unreadable; }

void hanoi_define(int number, size_t size, void (*walk)(const void *)) {
    hanoi_type type = {'r', size, NULL, walk, 1};
    if (number < MOST_STRUCTS) structs[number] = type;
}

typedef struct {
    const char *name, *address;
    const hanoi_type *type;
} member;

typedef struct {
    const char *name;
    int count;
    member members[MOST_MEMBERS];
} record;

static record *collected; /* by the walk that runs */

void hanoi_name(const char *name) {
    if (!collected->name) collected->name = name;
}

void hanoi_member(const char *name, const void *address, const hanoi_type *type) {
    member m = {name, (const char *)address, type ? type : &unreadable};
    if (collected->count == MOST_MEMBERS) collected->members[MOST_MEMBERS - 1].type = &unreadable;
    else collected->members[collected->count++] = m;
}

static void read_record(record *into, const void *address, const hanoi_type *type) {
    into->name = NULL;
    into->count = 0;
    collected = into;
    type->walk(address);
}

/* Fills a variable that has no initialiser, so that its numbers show as not set. Characters and pointers become zero. */
void hanoi_unset(void *address, const hanoi_type *type) {
    if (type->kind == 'a' && type->of->kind != 'r' && type->of->kind != 'a' && type->of->kind != '?') {
        memset(address, strchr("iud", type->of->kind) && type->of->size > 1 ? UNSET : 0, type->size);
    } else if (type->kind == 'a') {
        for (size_t at = 0; at < type->size; at += type->of->size) hanoi_unset((char *)address + at, type->of);
    } else if (type->kind == 'r') {
        record r;
        read_record(&r, address, type);
        for (int i = 0; i < r.count; i++) hanoi_unset((void *)r.members[i].address, r.members[i].type);
    } else if (type->kind != '?') {
        hanoi_unset(address, hanoi_array(type->size, type));
    }
}

typedef struct {
    const char *start;
    size_t size;
    const hanoi_type *type; /* of allocated memory: NULL until a pointer to its start is seen */
    unsigned serial;        /* tells it from blocks that had its address before */
    unsigned look;          /* the last one that has met a pointer to its first cell */
    unsigned walked;        /* the last one that has met a pointer past its first cell */
    int record;             /* the number of the object that fills it, if that is a struct and has been met */
    char is_allocated;
} block;

static block blocks[MOST_BLOCKS]; /* in the order of their addresses */
static int block_count;
static const char *locals[MOST_BLOCKS]; /* the blocks of the functions that run */
static int local_count;

/* Returns the index of the first block that starts after an address. */
static int block_after(const char *address) {
    int low = 0, high = block_count;
    while (low < high) {
        int middle = (low + high) / 2;
        if ((size_t)blocks[middle].start <= (size_t)address) low = middle + 1;
        else high = middle;
    }
    return low;
}

static block *block_at(const void *address) {
    int i = block_after((const char *)address) - 1;
    return i >= 0 && (size_t)address - (size_t)blocks[i].start < blocks[i].size ? &blocks[i] : NULL;
}

static unsigned serial_at(const void *address) {
    const block *b = block_at(address);
    return b ? b->serial : 0;
}

/* Takes away the blocks that overlap some memory, and returns the index at which they were. */
static int remove_blocks(const char *start, size_t size) {
    int end = block_after(start + size - 1);
    int first = end;
    while (first > 0 && (size_t)blocks[first - 1].start + blocks[first - 1].size > (size_t)start) first--;
    if (first < end) memmove(&blocks[first], &blocks[end], (size_t)(block_count - end) * sizeof(block));
    block_count -= end - first;
    return first;
}

static void add_block(const void *start, size_t size, const hanoi_type *type) {
    static unsigned serial;
    if (!start || !size) return;
    int i = remove_blocks((const char *)start, size);
    if (block_count == MOST_BLOCKS) return;
    serial++;
    block added = {(const char *)start, size, type, serial, 0, 0, 0, !type};
    memmove(&blocks[i + 1], &blocks[i], (size_t)(block_count - i) * sizeof(block));
    blocks[i] = added;
    block_count++;
}

void hanoi_local(const void *address, const hanoi_type *type) {
    const block *before = block_at(address); /* as in the next round of a loop */
    if (!before || before->start != address) {
        if (local_count == MOST_BLOCKS) return;
        locals[local_count++] = (const char *)address;
    }
    add_block(address, type->size, type);
}

static void remove_locals(int kept) {
    while (local_count > kept) remove_blocks(locals[--local_count], 1);
}

/* Adds the block of a string literal, unless it has one: a linker may let one literal be the end of another. */
void hanoi_literal(const char *literal, size_t size) {
    if (!block_at(literal)) add_block(literal, size, hanoi_array(size, hanoi_scalar('c', 1)));
}

void hanoi_arguments(int count, const void *arguments) {
    const char *const *words = (const char *const *)arguments;
    size_t size = (size_t)count * sizeof(char *);
    add_block(words, size, hanoi_array(size, hanoi_pointer(hanoi_scalar('c', 1))));
    for (int i = 0; i < count; i++) hanoi_literal(words[i], strlen(words[i]) + 1);
}

static void *allocated(void *address, size_t size) {
    add_block(address, size, NULL);
    return address;
}

void *hanoi_malloc(size_t size) { return allocated(malloc(size), size); }
void *hanoi_calloc(size_t count, size_t size) { return allocated(calloc(count, size), count * size); }

void *hanoi_realloc(void *old, size_t size) {
    if (old) remove_blocks((const char *)old, 1);
    return allocated(realloc(old, size), size);
}

char *hanoi_strdup(const char *letters) {
    char *copy = (char *)hanoi_malloc(strlen(letters) + 1);
    return copy ? strcpy(copy, letters) : NULL;
}

static int freed[MOST_BLOCKS], freed_count; /* the structs that were freed since the last look */

void hanoi_free(void *address) {
    const block *b = block_at(address);
    if (b && b->record && freed_count < MOST_BLOCKS) freed[freed_count++] = b->record;
    if (address) remove_blocks((const char *)address, 1);
    free(address);
}

#if defined __cplusplus && defined HANOI_NEW
#include <new>

/* The library's other forms of new and delete call these. A program's own take their place. */
__attribute__((weak)) void *operator new(size_t size) {
    void *address = hanoi_malloc(size ? size : 1);
    if (!address) throw std::bad_alloc();
    return address;
}
__attribute__((weak)) void operator delete(void *address) noexcept { hanoi_free(address); }
__attribute__((weak)) void operator delete(void *address, size_t) noexcept { ::operator delete(address); }
#endif
