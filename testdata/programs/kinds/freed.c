#include <stdlib.h>

struct node { int key; struct node *left, *right; };

struct node *make(int key, struct node *left, struct node *right) {
    struct node *t = malloc(sizeof *t);
    *t = (struct node){key, left, right};
    return t;
}

void destroy(struct node **t) {
    if (*t == NULL) return;
    destroy(&(*t)->left);
    destroy(&(*t)->right);
    free(*t);
    *t = NULL;
}

void drop(struct node *t) {
    if (t == NULL) return;
    struct node *right = t->right;
    free(t);
    drop(right);
}

int main(void) {
    struct node *tree = make(5, make(3, make(1, NULL, NULL), NULL), make(8, NULL, NULL));
    destroy(&tree);
    drop(make(1, NULL, make(2, NULL, make(3, NULL, NULL))));
}
