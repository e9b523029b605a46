/* Reports the calls of a rewritten C or C++ program. It compiles as either. */
#define HANOI_RUNTIME
#include "tracer.h"
#include "tracer_heap.h"
#include <signal.h>

enum { MOST_SHARED = 1024, MOST_SITES = 16, MOST_ROOTS = 16, MOST_MESSAGE = 200 };

typedef struct {
    const char *name;
    const void *address;
    const hanoi_type *type;
    unsigned serial; /* of the block that it was in */
    char is_reference;
} variable;

/* A frame is a call that has not ended. The first stands for the program outside any. */
typedef struct {
    int function, line, parameters;
    const char *shared; /* the names that it may use, each between commas */
    hanoi_set bound, visible;
    unsigned long long sent; /* the hash of its variables, as they were last sent */
    int sites[MOST_SITES], site_count; /* those that have begun; one that has made its call is negative */
    int roots[MOST_ROOTS], root_count; /* the objects that it was given */
    char has_ended;
    variable variables[hanoi_this + 1];
} frame;

int (*hanoi_input_ended)(void);
static frame frames[HANOI_DEEPEST + 2];
static frame *running = frames;
static variable shared[MOST_SHARED];
static int shared_count;
static int announced; /* the line that was last given for the prints */
static int starved;   /* the end of the input has been reported */

static void post_number(char kind, int number) {
    size_t start = used;
    add("%c%d", kind, number);
    post(start);
}

static void note_input(void) {
    if (starved || !(feof(stdin) || (hanoi_input_ended && hanoi_input_ended()))) return;
    starved = 1;
    post_number('I', 0);
    fflush(channel);
}

/* Reports the line of a crash, and then lets the signal end the program. */
static void on_signal(int number) {
    used = 0;
    post_number('L', running->line);
    fflush(channel);
    signal(number, SIG_DFL);
    raise(number);
}

__attribute__((constructor(101))) static void start(void) {
    open_channel();
    signal(SIGSEGV, on_signal);
    signal(SIGFPE, on_signal);
    signal(SIGABRT, on_signal);
    atexit(note_input);
}

static void add_variable(const variable *v) {
    int is_live = serial_at(v->address) == v->serial; /* a reference may outlive its object */
    int is_shared = v->is_reference || v->type->kind == 'a';
    add("\37%s", v->name);
    add_value(is_live ? v->address : NULL, v->type, is_shared ? 'r' : 'v');
}

static void add_variables(const frame *f) {
    for (int i = 0; i <= hanoi_this; i++) {
        if (i == f->parameters && f->variables[hanoi_this].name) add_variable(&f->variables[hanoi_this]);
        if (i < hanoi_this && (f->bound & f->visible) >> i & 1) add_variable(&f->variables[i]);
    }
}

/* Posts a call's variables if they have changed. A V event has no number, so its letter replaces the first separator. */
static void post_variables(frame *f) {
    size_t start = used;
    if (f == frames) return;
    add_variables(f);
    if (used == start) add("\37");
    text[start] = 'V';
    post_if_new(start, &f->sent);
}

static int is_listed(const char *list, const char *name) {
    size_t length = strlen(name);
    for (const char *at = list; (at = strstr(at, name)); at++) {
        if (at[-1] == ',' && at[length] == ',') return 1;
    }
    return 0;
}

static void post_shared(const frame *f) {
    static unsigned long long sent;
    size_t start = used;
    if (!f->shared[1]) return;
    add("W%d", f->function);
    for (int i = 0; i < shared_count; i++) {
        if (is_listed(f->shared, shared[i].name)) add_variable(&shared[i]);
    }
    post_if_new(start, &sent);
}

/* Posts what the running call can see. */
static void look(void) {
    fflush(stdout); /* in case the program has given it a buffer again */
    post_variables(running);
    post_shared(running);
}

/* Sends the event that the text holds, after the objects that it and the variables before it lead to. */
static void send_event(void) {
    walk_objects();
    post(0);
    fflush(channel);
    announced = 0;
}

void hanoi_shared(const char *name, const void *address, const hanoi_type *type) {
    for (int i = 0; i < shared_count; i++) {
        if (shared[i].address == address) return;
    }
    add_block(address, type->size, type);
    variable v = {name, address, type, serial_at(address), 1};
    if (shared_count < MOST_SHARED) shared[shared_count++] = v;
}

void hanoi_captured(const char *name, const void *address, const hanoi_type *type) {
    variable v = {name, address, type, serial_at(address), 1};
    int i = 0;
    while (i < shared_count && strcmp(shared[i].name, name) != 0) i++;
    if (i < MOST_SHARED) shared[i] = v;
    if (i < MOST_SHARED && i == shared_count) shared_count++;
}

/* Says at which line the prints that follow are made. */
static void announce(void) {
    note_input(); /* a program that asks for ever never gets to its exit */
    if (announced != running->line) post_number('L', running->line);
    announced = running->line;
    fflush(channel);
}

hanoi_mark hanoi_open(void) {
    hanoi_mark mark = {local_count, running->line};
    return mark;
}

void hanoi_close(hanoi_mark *mark) {
    remove_locals(mark->blocks);
    if (running == frames && running->line != mark->line) hanoi_outside(mark->line, 1); /* the caller's statement may print */
}

void hanoi_outside(int line, int prints) {
    if (running != frames) return;
    running->line = line;
    if (prints) announce();
}

hanoi_mark hanoi_enter(int function, int line, int parameters, const char *names) {
    hanoi_mark mark = hanoi_open();
    fflush(stdout);
    note_input();
    if (running - frames >= HANOI_DEEPEST) {
        add("Erunaway\37%d", running->line);
        send_event();
        _Exit(0);
    }
    running++;
    frame *f = running;
    f->function = function;
    f->line = line;
    f->parameters = parameters;
    f->shared = names;
    f->bound = 0;
    f->sent = 0;
    f->visible = ~0ull;
    f->site_count = 0;
    f->root_count = 0;
    f->has_ended = 0;
    f->variables[hanoi_this].name = NULL;
    return mark;
}

void hanoi_bind(int index, const char *name, const void *address, const hanoi_type *type, int is_reference) {
    variable v = {name, address, type, serial_at(address), (char)is_reference};
    running->variables[index] = v;
    if (index < hanoi_this) running->bound |= 1ull << index;
}

/* Returns the site that makes the call which begins now, or 0. A site that makes two is not known to make either. */
static int take_site(frame *caller) {
    if (caller->site_count < 1 || caller->site_count > MOST_SITES) return 0;
    int *top = &caller->sites[caller->site_count - 1];
    int site = *top;
    *top = site > 0 ? -site : 0;
    if (site < 0) post_number('M', 0);
    return site > 0 ? site : 0;
}

void hanoi_call(void) {
    frame *caller = running - 1;
    int site = take_site(caller);
    add("C%d\37%d\37%d", running->function, caller->line, site);
    add_variables(running);
    for (int i = 0; i < queued && i < MOST_ROOTS; i++) running->roots[running->root_count++] = queue[i];
    post_variables(caller);
    post_shared(running);
    send_event();
}

void hanoi_at(int line, hanoi_set visible, hanoi_site site) {
    running->line = line;
    running->site_count = 0;
    hanoi_begin(site, visible);
}

void hanoi_prints(void) {
    look();
    walk_objects();
    announce();
}

hanoi_site hanoi_begin(hanoi_site site, hanoi_set visible) {
    running->visible = visible;
    if (running->site_count < MOST_SITES) running->sites[running->site_count] = site;
    running->site_count++;
    return site;
}

void hanoi_end(hanoi_site *site) {
    (void)site;
    running->site_count--;
}

void hanoi_helped(hanoi_site site, hanoi_set visible) {
    running->visible = visible;
    look();
    add("H%d", site);
    send_event();
}

/* Begins the last event of a call. The parameters may name other objects by now, so it also looks at those that it was given. */
static void begin_last_event(char kind, int expression) {
    look();
    for (int i = 0; i < running->root_count; i++) {
        const object *o = &objects[running->roots[i]];
        if (o->serial && o->serial == serial_at(o->address)) enqueue(running->roots[i]);
    }
    running->has_ended = 1;
    add("%c%d\37%d", kind, running->line, expression);
}

void hanoi_returns(int expression, const void *result, const hanoi_type *type) {
    begin_last_event('R', expression);
    if (type) add_value(result, type, 'v');
    send_event();
}

/* Only the parameters outlive the body. */
static void forget_locals(void) { running->visible = running->parameters < 64 ? (1ull << running->parameters) - 1 : ~0ull; }

void hanoi_raises(const char *message) {
    if (running->has_ended) return;
    forget_locals();
    begin_last_event('X', 0);
    add("\37");
    add_escaped(message, strlen(message) < MOST_MESSAGE ? strlen(message) : (size_t)MOST_MESSAGE);
    send_event();
}

void hanoi_leave(hanoi_mark *mark) {
    if (!running->has_ended) {
        forget_locals();
        hanoi_returns(0, NULL, NULL);
    }
    remove_locals(mark->blocks);
    running--;
    announced = 0;
}
