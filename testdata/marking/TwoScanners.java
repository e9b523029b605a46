import java.util.Scanner;

public class TwoScanners {
    static void carry(int n, char from, char to, char via) {
        if (n == 0) return;
        carry(n - 1, from, via, to);
        System.out.println(from + " -> " + to);
        carry(n - 1, via, to, from);
    }

    public static void main() {
        System.out.println("1. solve  2. quit");
        if (new Scanner(System.in).nextInt() == 1) {
            System.out.println("Discs?");
            carry(new Scanner(System.in).nextInt(), 'A', 'C', 'B');
        }
    }
}
