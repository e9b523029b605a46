// Classes, templates and the library's containers.
#include <iostream>
#include <map>
#include <memory>
#include <set>
#include <stack>
#include <string>
#include <vector>
using namespace std;
typedef long long ll;

template <class Key> class Tree {
    struct Node {
        Key key;
        unique_ptr<Node> left, right;
        explicit Node(Key key) : key{key} {}
    };
    unique_ptr<Node> root;
    int size = 0;

    unique_ptr<Node> add(unique_ptr<Node> t, Key key) {
        if (!t) return make_unique<Node>(key);
        if (key < t->key) t->left = add(move(t->left), key);
        else t->right = add(move(t->right), key);
        return t;
    }
    int height(const Node *t) const { return t ? 1 + max(height(t->left.get()), height(t->right.get())) : 0; }

public:
    void add(Key key) { root = add(move(root), key), size++; }
    int height() const { return height(root.get()); }
};

struct Expression {
    virtual int value() const = 0;
    virtual ~Expression() = default;
};
struct Number : Expression {
    int n;
    Number(int n) : n(n) {}
    int value() const override { return n; }
};
struct Sum : public Expression {
    Expression *a, *b;
    Sum(Expression *a, Expression *b) : a(a), b(b) {}
    int value() const override;
};
int Sum::value() const { return a->value() + b->value(); }

map<int, ll> known;
ll fib(int n) {
    if (n < 2) return n;
    if (known.count(n)) return known[n];
    return known[n] = fib(n - 1) + fib(n - 2);
}

void shuffle(string &word, size_t at, set<string> &found) {
    if (at == word.size()) found.insert(word);
    for (size_t i = at; i < word.size(); i++) {
        string before = word;
        if (i > at && word[i] == word[at]) continue;
        swap(word[at], word[i]);
        shuffle(word, at + 1, found);
        word = before;
    }
}

vector<int> grow(int n) {
    if (n < 0) return {};
    vector<int> all = grow(n - 1);
    int spare[n + 1];
    for (auto &x : spare) x = n;
    all.push_back(spare[0]);
    return all;
}

void drain(stack<pair<int, char>> s, vector<vector<bool>> &marks) {
    if (s.empty()) return;
    marks[0][s.top().first] = true;
    s.pop();
    return drain(s, marks);
}

int main() {
    Tree<int> t;
    t.add(2), t.add(1);
    cout << t.height() << ' ' << fib(4) << ' ' << Sum(new Number(1), new Sum(new Number(2), new Number(3))).value() << endl;
    string word = "ab";
    set<string> found;
    shuffle(word, 0, found);
    stack<pair<int, char>> s;
    s.push({1, 'a'});
    vector<vector<bool>> marks(1, vector<bool>(2));
    drain(s, marks);
    cout << found.size() << grow(1).size() << marks[0][1] << '\n';
}
