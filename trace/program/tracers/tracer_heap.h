/* A part of tracer.c: writes values, follows pointers into live blocks, and sends the objects that have changed. */
#pragma once
#include "tracer_blocks.h"
#include "tracer_wire.h"

enum {
    MOST_CELLS = 2000, /* of an object or a text; of a longer one only the first are recorded */
    FIRST_CELLS = 100,
    MOST_OBJECTS = 1 << 18,
    TABLE_SIZE = 2 * MOST_OBJECTS,
    /* Work is counted in objects. A long run through large data soon gets less for each look, so that it still ends. */
    CELLS_FOR_AN_OBJECT = 8,
    WORK_FOR_A_LOOK = 2500,
    WORK_FOR_A_RUN = 2000000,
    WORK_AFTER_THAT = 12
};

typedef struct {
    const void *address;
    const hanoi_type *type;
    unsigned serial; /* of its block */
    unsigned look;   /* the last one that has met it */
    unsigned long long sent;
} object;

static object objects[MOST_OBJECTS]; /* by their numbers, from 1 */
static int object_count;
static int object_table[TABLE_SIZE]; /* their numbers, by the hash of their addresses */
static int queue[MOST_OBJECTS], queued;
static unsigned look_count = 1;
static long work;

static void enqueue(int number) {
    if (objects[number].look != look_count) queue[queued++] = number;
    objects[number].look = look_count;
}

/* Returns an object's number, or 0 if there are too many. The next walk sends it. */
static int meet(const void *address, const hanoi_type *type) {
    unsigned serial = serial_at(address);
    size_t i = ((size_t)address / 8 * 2654435761u + serial) % TABLE_SIZE; /* Knuth's multiplicative hash */
    for (; object_table[i]; i = (i + 1) % TABLE_SIZE) {
        const object *o = &objects[object_table[i]];
        if (o->address == address && o->type == type && o->serial == serial) break;
    }
    if (!object_table[i]) {
        if (object_count + 1 == MOST_OBJECTS) return 0;
        object made = {address, type, serial, 0, 0};
        object_count++;
        object_table[i] = object_count;
        objects[object_count] = made;
    }
    enqueue(object_table[i]);
    return object_table[i];
}

/* A place is an object, and the index of a cell in it. Its type is NULL if there is none. */
typedef struct {
    const char *address;
    const hanoi_type *type;
    size_t index;
} place;

/* Reports whether a record is a node: one that links to others of its type. */
static int is_node(const void *address, const hanoi_type *type) {
    record r;
    if (type->kind != 'r') return 0;
    read_record(&r, address, type);
    for (int i = 0; i < r.count; i++) {
        const hanoi_type *of = r.members[i].type;
        while (of->kind == 'a') of = of->of;
        if (of->kind == 'p' && of->of == type) return 1;
    }
    return 0;
}

/* Finds what a pointer to a `wanted` points at, inside a value that holds its address or ends there. */
static place locate(const char *start, const hanoi_type *type, const char *address, const hanoi_type *wanted) {
    place found = {address, NULL, 0};
    size_t offset = (size_t)(address - start);
    if (type == wanted && offset == 0) {
        found.type = strchr("raqemz", type->kind) ? type : intern('1', type->size, type);
    } else if (type->kind == 'a' && type->of == wanted && offset % wanted->size == 0 && !(offset < type->size && is_node(address, wanted))) {
        place cell = {start, type, offset / wanted->size};
        found = cell;
    } else if (type->kind == 'a' && offset < type->size) {
        found = locate(start + offset / type->of->size * type->of->size, type->of, address, wanted);
    } else if (type->kind == 'r' && offset < type->size) {
        record r;
        read_record(&r, start, type);
        for (int i = 0; i < r.count && !found.type; i++) {
            const member *m = &r.members[i];
            if (m->address && (size_t)address - (size_t)m->address < m->type->size) found = locate(m->address, m->type, address, wanted);
        }
        if (!found.type && wanted->kind == 'r' && !wanted->is_plain && offset == 0 && wanted->size <= type->size) found.type = type;
    }
    return found;
}

/* Gives allocated memory a type, from a pointer to its start. A struct that fills it outranks a pointer to its first member. */
static void fix_type(block *b, const hanoi_type *wanted) {
    size_t count = b->size / wanted->size;
    if (count == 0 || (b->type && !(wanted->kind == 'r' && b->type->kind == 'a' && b->type->of->kind != 'r'))) return;
    int is_one = !wanted->is_plain || b->size % wanted->size != 0 || (count == 1 && wanted->kind == 'r');
    b->type = is_one ? wanted : hanoi_array(b->size, wanted);
}

static place locate_in(block *b, const char *address, const hanoi_type *wanted) {
    place nowhere = {NULL, NULL, 0};
    if (!b) return nowhere;
    if (b->is_allocated && (address == b->start || (wanted->is_plain && (size_t)(address - b->start) % wanted->size == 0))) {
        fix_type(b, wanted);
    }
    return b->type ? locate(b->start, b->type, address, wanted) : nowhere;
}

/* A pointer just past an array may also be at the start of the next block. It is taken to be past the array only
   if a pointer was on its way through that a moment ago, and none was at the start of the next. No walk passes a string's zero. */
static int has_walked_off(const block *array, const block *next) {
    int is_string = array->type->kind == 'a' && array->type->of->kind == 'c';
    int is_walked = array->walked && array->walked + 1 >= look_count;
    int is_next_in_use = next->look && next->look + 1 >= look_count;
    return is_walked && !is_next_in_use && !is_string;
}

static void add_pointer(const char *address, const hanoi_type *wanted) {
    if (!address) {
        add("n");
        return;
    }
    if (wanted->kind == '?' || wanted->size == 0) {
        add("?");
        return;
    }
    block *inside = block_at(address);
    block *before = block_at(address - 1);
    block *b = inside;
    place found = locate_in(inside, address, wanted);
    if (before && before != inside && before->type && (!found.type || has_walked_off(before, inside))) {
        b = before;
        found = locate_in(before, address, wanted);
    }
    int number = found.type ? meet(found.address, found.type) : 0;
    if (!number) {
        add("?");
        return;
    }
    if (found.index == 0) b->look = look_count;
    if (found.type == b->type && found.type->kind == 'r') b->record = number;
    if (found.index > 0) b->walked = look_count;
    add("r%d+%lu", number, (unsigned long)found.index);
}

/* Reports whether a number still has the bytes that hanoi_unset has filled it with. */
static int is_unset(const void *address, size_t size) {
    for (size_t i = 0; i < size; i++) {
        if (((const unsigned char *)address)[i] != UNSET) return 0;
    }
    return size > 1;
}

static void add_integer(const void *address, const hanoi_type *type) {
    union { signed char i1; short i2; int i4; long long i8; } x;
    if (type->size > sizeof x) {
        add("?");
        return;
    }
    x.i8 = 0;
    memcpy(&x, address, type->size);
    long long value = type->size == 1 ? x.i1 : type->size == 2 ? x.i2 : type->size == 4 ? x.i4 : x.i8;
    if (type->kind == 'i') add("i%lld", value);
    else add("i%llu", (unsigned long long)value & (~0ull >> (64 - 8 * type->size)));
}

/* Writes a real number with no more digits than it takes to read back as the same number. */
static void add_real(const void *address, size_t size) {
    int is_float = size == sizeof(float);
    double x = is_float ? *(const float *)address : size == sizeof(double) ? *(const double *)address : (double)*(const long double *)address;
    size_t start = used;
    for (int digits = is_float ? 6 : 15; digits <= (is_float ? 9 : 17); digits++) {
        used = start;
        add("d%.*g", digits, x);
        double back = strtod(text + start + 1, NULL);
        if (is_float ? (float)back == (float)x : back == x) return;
    }
}

static char characters_as; /* s for a text, or c for the cell of an object */

void hanoi_characters(const char *letters, size_t length) {
    int is_cut = length > MOST_CELLS;
    if (characters_as == 'c') add("c\37\37%lu\37", is_cut ? (unsigned long)length : 0ul);
    else if (is_cut) add("S%lu:", (unsigned long)length);
    else add("s");
    add_escaped(letters, is_cut ? (size_t)FIRST_CELLS : length);
    work += (long)((is_cut ? (size_t)FIRST_CELLS : length) / (8 * CELLS_FOR_AN_OBJECT));
}

/* Adds a value's field. Letter is r, or v for the call's own copy of an object. */
static void add_value(const void *address, const hanoi_type *type, char letter) {
    add("\37");
    if (!address || type->kind == '?' || (strchr("iud", type->kind) && is_unset(address, type->size))) {
        add("?");
    } else if (type->kind == 'b') {
        add(*(const char *)address ? "t" : "f");
    } else if (type->kind == 'i' || type->kind == 'u') {
        add_integer(address, type);
    } else if (type->kind == 'd') {
        add_real(address, type->size);
    } else if (type->kind == 'c') {
        add("c");
        add_escaped((const char *)address, 1);
    } else if (type->kind == 'p') {
        add_pointer(*(const char *const *)address, type->of);
    } else if (type->kind == 'x') {
        used--; /* its walk adds the separator again */
        type->walk(address);
    } else if (type->kind == 'z' && letter != 'r') {
        characters_as = 's';
        type->walk(address);
    } else {
        add("%c%d", letter, meet(address, type));
    }
}

void hanoi_cell(const void *address, const hanoi_type *type) { add_value(address, type, type->kind == 'z' ? 'v' : 'r'); }

size_t hanoi_items(size_t count) {
    size_t shown = count > MOST_CELLS ? (size_t)FIRST_CELLS : count;
    add("\37%lu", shown < count ? (unsigned long)count : 0ul);
    work += (long)(shown / CELLS_FOR_AN_OBJECT);
    return shown;
}

/* Sends a C string with one zero after it, and not the rest of its buffer if that is all zeros. */
static void add_buffer(const char *letters, size_t size) {
    size_t length = size;
    if (size > MOST_CELLS) {
        const char *zero = (const char *)memchr(letters, 0, MOST_CELLS);
        if (zero) length = (size_t)(zero - letters) + 1;
        if (!letters[MOST_CELLS - 1]) length = MOST_CELLS; /* it may hold several strings, one after another */
    }
    while (length > 1 && length <= MOST_CELLS && !letters[length - 1] && !letters[length - 2]) length--;
    characters_as = 'c';
    hanoi_characters(letters, length);
}

/* Adds an object's shape, type, length and cells. */
static void add_contents(const char *address, const hanoi_type *type) {
    if (type->kind == 'a' && type->of->kind == 'c') {
        add_buffer(address, type->size);
    } else if (type->kind == 'z') {
        characters_as = 'c';
        type->walk(address);
    } else if (type->kind == 'a' || type->kind == '1') {
        add("q\37%s", type->kind == '1' ? "pointee" : "");
        size_t shown = hanoi_items(type->size / type->of->size);
        for (size_t i = 0; i < shown; i++) hanoi_cell(address + i * type->of->size, type->of);
    } else if (type->kind == 'r') {
        record r;
        read_record(&r, address, type);
        add("r\37%s\37%d", r.name, 0);
        for (int i = 0; i < r.count; i++) {
            add("\37%s", r.members[i].name);
            hanoi_cell(r.members[i].address, r.members[i].type);
        }
    } else {
        add("%c\37", type->kind);
        type->walk(address);
    }
}

/* Sends that freed structs are gone. No pointer leads to them any more, so no walk would. */
static void send_freed(void) {
    for (int i = 0; i < freed_count; i++) {
        size_t start = used;
        add("O%d\37?", freed[i]);
        post_if_new(start, &objects[freed[i]].sent);
    }
    freed_count = 0;
}

/* Ends a look: sends each object that its values lead to, if it has changed. */
static void walk_objects(void) {
    send_freed();
    long limit = work + (work < WORK_FOR_A_RUN ? WORK_FOR_A_LOOK : WORK_AFTER_THAT);
    for (int i = 0; i < queued; i++) {
        object *o = &objects[queue[i]];
        size_t start = used;
        add("O%d\37", queue[i]);
        work++;
        if (work <= limit) add_contents((const char *)o->address, o->type);
        else add("?");
        post_if_new(start, &o->sent);
    }
    queued = 0;
    look_count++;
}
