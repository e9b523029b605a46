/* Each kind of memory that a pointer may lead to. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define int_of(x) ((int)(x))

typedef struct node { int key; struct node *left, *right; } Node, *Tree;
struct box { int size; int items[50]; char name[8]; unsigned flag : 1; union { int a; float b; } either; void *any; };
struct hidden;

Tree add(Tree t, int key) {
    if (t == NULL) {
        t = malloc(sizeof *t);
        t->key = key;
        t->left = t->right = NULL;
    } else if (key < t->key) t->left = add(t->left, key);
    else t->right = add(t->right, key);
    return t;
}

void put(Tree *t, int key) {
    if (*t == NULL) *t = calloc(1, sizeof **t), (*t)->key = key;
    else put(key < (*t)->key ? &(*t)->left : &(*t)->right, key);
}

int depth(const Node *t) {
    int l, r;
    if (!t) return 0;
    l = depth(t->left), r = depth(t->right);
    return 1 + (l > r ? l : r);
}

void drop(Node *t) {
    if (!t) return;
    drop(t->left);
    drop(t->right);
    free(t);
}

void fill(int a[], register int n, int *done) {
    if (n == 2) return;
    a[n] = 7;
    ++*done;
    fill(a, n + 1, done);
}

void spell(const char *s) {
    switch (*s) {
    case '\0':
        putchar('\n');
        break;
    default:;
        char copy[4];
        strcpy(copy, s);
        putchar(copy[0]);
        spell(s + 1);
    }
}

int count(struct box *b, int i) { return i == b->size ? 0 : b->items[i] + count(b, i + 1); }

int rows(int m[][2], int r) {
    static int visits;
    int i, row[2 + r];
    visits++;
    if (r == 2) goto done;
    for (i = 0; i < 2; i++) row[i] = m[r][i];
    return row[0] + rows(m, r + 1);
done:
    return visits;
}

double halve(double x, struct hidden *h, int (*stop)(double)) { return stop(x) ? x : halve(x / 2, h, stop); }
int small(double x) { return x < 0.3; }

int main(int argc, char **argv) {
    Tree t = NULL;
    int cells[100], done = 0, m[2][2] = {{1, 2}, {3, 4}};
    struct box b;
    t = add(add(add(t, 5), 3), 8);
    put(&t, 4);
    printf("%d\n", depth(t));
    drop(t);
    fill(cells, 0, &done);
    spell("a" "bc");
    b.size = 2, b.items[0] = 4, b.items[1] = 9;
    strcpy(b.name, "ab");
    printf("%d %d %d\n", count(&b, 0), rows(m, 0), int_of(argc));
    printf("%g\n", halve(1, NULL, small));
    return argv == NULL;
}
