// The source peg is the object whose method is called, and nothing is printed.
#include <vector>

struct Peg {
    std::vector<int> discs;

    void send(int count, Peg& target, Peg& spare) {
        if (count == 0) return;
        send(count - 1, spare, target);
        target.discs.push_back(discs.back());
        discs.pop_back();
        spare.send(count - 1, target, *this);
    }
};

int main() {
    Peg left{{3, 2, 1}}, middle, right;
    left.send(3, right, middle);
}
