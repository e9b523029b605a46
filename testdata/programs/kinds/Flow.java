import java.util.*;

/** Each way in which a local gets its value, and each kind of statement. */
public class Flow {
    interface Expression { int value(); }

    static class Leaf implements Expression {
        private final int n;
        Leaf(int n) { this.n = n; }
        public int value() { return n; }
        @Override public String toString() { System.out.print("no tracer may call this"); return ""; }
    }

    static class Sum implements Expression {
        Expression a, b;
        Sum(Expression a, Expression b) { this.a = a; this.b = b; }
        public int value() { return a.value() + b.value(); }
    }

    static class Late {
        static int count = announce();
        static int announce() { System.out.println("initialised"); return 0; }
    }

    static Map<Integer, Integer> seen = new HashMap<>();

    static void walk(int n) {
        int sign;
        final String kind;
        int unset;
        if (n < 0) return;
        else if (n % 2 == 0) { sign = 1; kind = "even"; }
        else { sign = -1; kind = "odd"; }
        class Local { int twice() { return 2 * n; } }
        System.out.println(kind + new Local().twice());
        outer:
        for (int i = 0, j = 1; i < 2; i++, j++)
            switch (i) {
                case 0:
                    unset = j;
                    seen.put(unset, 1);
                    walk(n - 1);
                    continue outer;
                default:
                    break outer;
            }
        try {
            if (n == 0) throw new IllegalStateException("zero");
        } catch (RuntimeException e) {
            Late.count += Math.abs(sign);
        } finally {
            List.of(n).forEach(x -> System.out.println(x));
        }
        do walk(-1); while (false);
        while (true) return;
    }

    static char last(String s) { return s.length() == 1 ? s.charAt(0) : (char) Math.max(last(s.substring(1)), last(s.substring(0, 1))); }

    static String both(int n) { return n == 0 ? "" : "" + last("ab") + last("c") + both(n - 1); }

    static <T extends Comparable<T>> T most(List<T> items) {
        if (items.size() == 1) return items.get(0);
        T first = items.get(0), rest = most(items.subList(1, items.size()));
        return first.compareTo(rest) > 0 ? first : rest;
    }

    public static void main(String[] args) {
        walk(2);
        System.out.println(new Sum(new Leaf(1), new Sum(new Leaf(2), new Leaf(3))).value());
        System.out.println(both(1) + most(new ArrayList<>(List.of(3, 9, 4))));
    }
}
