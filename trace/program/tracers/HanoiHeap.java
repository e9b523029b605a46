import java.io.File;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.ConcurrentModificationException;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Describes a program's values without running any of its code, and writes the objects that have changed, in the form that
 * wire.go describes.
 */
final class HanoiHeap {
    /** Stands between the fields of an event. */
    static final char NEXT = '\37';
    /** Of an object or a text; of a longer one only the first are recorded. */
    private static final int MOST_CELLS = 2000;
    private static final int FIRST_CELLS = 100;
    private static final int MOST_DIGITS = 200;
    /** Work is counted in objects. A long run through large data soon gets less for each look, so that it still ends. */
    private static final int CELLS_FOR_AN_OBJECT = 20;
    private static final int WORK_FOR_A_LOOK = 2500;
    private static final int WORK_FOR_A_RUN = 3_000_000;
    private static final int WORK_AFTER_THAT = 12;
    /** The JDK's collections that hold their items themselves. A view of another might call the program. */
    private static final List<String> COLLECTIONS = List.of("ArrayList", "LinkedList", "Vector", "Stack", "ArrayDeque",
        "PriorityQueue", "HashSet", "LinkedHashSet", "TreeSet", "HashMap", "LinkedHashMap", "TreeMap", "Hashtable", "IdentityHashMap",
        "EnumMap", "SubList", "List12", "ListN", "Set12", "SetN", "Map1", "MapN", "EmptyList", "SingletonList", "EmptySet", "EmptyMap",
        "ConcurrentHashMap", "CopyOnWriteArrayList");

    private final Map<Object, Known> known = new IdentityHashMap<>();
    private final Map<Class<?>, List<Field>> fields = new HashMap<>();
    private final ArrayDeque<Object> queue = new ArrayDeque<>();
    private int look = 1;
    private long work;

    /** An object that has been sent. */
    private static final class Known {
        int number;
        int look;
        String sent = "";
    }

    static void escape(StringBuilder out, CharSequence text, int most) {
        for (int i = 0; i < Math.min(text.length(), most); i++) {
            char c = text.charAt(i);
            if (c < ' ' || c == '%') {
                out.append(c < 16 ? "%0" : "%").append(Integer.toHexString(c));
            } else {
                out.append(c);
            }
        }
    }

    /** Adds a value's field. An object is sent by the next walk. */
    void value(StringBuilder out, Object x) {
        out.append(NEXT);
        if (x == null) {
            out.append('n');
        } else if (x instanceof Integer || x instanceof Long || x instanceof Short || x instanceof Byte) {
            out.append('i').append(((Number) x).longValue());
        } else if (x instanceof Double || x instanceof Float) {
            out.append('d').append(x);
        } else if (x instanceof Boolean) {
            out.append((Boolean) x ? 't' : 'f');
        } else if (x instanceof Character) {
            escape(out.append('c'), x.toString(), 1);
        } else if (x instanceof String) {
            text(out, (String) x);
        } else if (x instanceof Enum) {
            escape(out.append('o'), ((Enum<?>) x).name(), MOST_CELLS);
        } else if (x.getClass() == BigInteger.class) {
            integer(out, (BigInteger) x);
        } else if (x.getClass() == BigDecimal.class || x.getClass() == File.class) {
            escape(out.append('o'), x.toString(), MOST_DIGITS);
        } else {
            out.append('r').append(meet(x).number);
        }
    }

    private static void text(StringBuilder out, String x) {
        if (x.length() <= MOST_CELLS) {
            escape(out.append('s'), x, MOST_CELLS);
        } else {
            escape(out.append('S').append(x.length()).append(':'), x, FIRST_CELLS);
        }
    }

    private static void integer(StringBuilder out, BigInteger x) {
        if (x.bitLength() > 300_000) { // dividing it would take too long
            out.append('?');
            return;
        }
        int dropped = Math.max((int) (x.bitLength() * 0.30103) - MOST_DIGITS, 0);
        BigInteger first = x.divide(BigInteger.TEN.pow(dropped));
        out.append(dropped == 0 ? "i" : "I" + (first.abs().toString().length() + dropped) + ":").append(first);
    }

    /** Returns what is known of an object, and queues it for the walk if this look has not met it yet. */
    private Known meet(Object x) {
        Known entry = known.get(x);
        if (entry == null) {
            entry = new Known();
            known.put(x, entry);
            entry.number = known.size();
        }
        if (entry.look != look) {
            entry.look = look;
            queue.add(x);
        }
        return entry;
    }

    /** Ends a look: adds an event for each object that its values lead to, if it has changed. */
    void walk(StringBuilder events) {
        long limit = work + (work < WORK_FOR_A_RUN ? WORK_FOR_A_LOOK : WORK_AFTER_THAT);
        while (!queue.isEmpty()) {
            Object x = queue.remove();
            Known entry = known.get(x);
            StringBuilder out = new StringBuilder();
            work++;
            try {
                if (work <= limit) {
                    contents(out, x);
                }
            } catch (ConcurrentModificationException | IllegalAccessException e) { // such as a view of a list that has changed
                out.setLength(0);
            }
            if (out.length() == 0) {
                head(out, '?', nameOf(x), 0);
            }
            String text = out.toString();
            if (!text.equals(entry.sent)) {
                entry.sent = text;
                events.append(HanoiTracer.START).append('O').append(entry.number).append(text).append(HanoiTracer.END);
            }
        }
        look++;
    }

    private static String nameOf(Object x) {
        Class<?> type = x.getClass();
        if (type.isSynthetic()) {
            return "lambda";
        }
        return type.isAnonymousClass() ? "object" : type.getSimpleName();
    }

    /** Adds the fields that come before an object's cells, and counts the work that those will take. */
    private void head(StringBuilder out, char shape, String type, int length) {
        work += shown(length) / CELLS_FOR_AN_OBJECT;
        out.append(NEXT).append(shape).append(NEXT).append(type).append(NEXT).append(length > MOST_CELLS ? length : 0);
    }

    private static int shown(int length) {
        return length > MOST_CELLS ? FIRST_CELLS : length;
    }

    private static boolean isLibrary(Class<?> type) {
        return type.getClassLoader() != HanoiHeap.class.getClassLoader();
    }

    /** Adds nothing for an object whose inside cannot be read. */
    private void contents(StringBuilder out, Object x) throws IllegalAccessException {
        Class<?> type = x.getClass();
        boolean isCollection = type.getName().startsWith("java.util.") && COLLECTIONS.contains(type.getSimpleName());
        if (type.isArray()) {
            head(out, 'q', "", Array.getLength(x));
            for (int i = 0; i < shown(Array.getLength(x)); i++) {
                value(out, Array.get(x, i));
            }
        } else if (x instanceof StringBuilder || x instanceof StringBuffer) {
            CharSequence text = (CharSequence) x;
            head(out, 'c', "", text.length());
            out.append(NEXT);
            escape(out, text, shown(text.length()));
        } else if (isCollection && x instanceof Map) {
            entries(out, (Map<?, ?>) x);
        } else if (isCollection && !type.getName().contains("Abstract")) {
            items(out, (Collection<?>) x);
        } else if (x instanceof AtomicInteger && isLibrary(type)) {
            head(out, 'r', nameOf(x), 0);
            out.append(NEXT).append("value");
            value(out, ((AtomicInteger) x).get());
        } else if (!isLibrary(type) && !type.isSynthetic()) {
            fields(out, x);
        }
    }

    private void items(StringBuilder out, Collection<?> x) {
        head(out, x instanceof Set ? 'e' : 'q', nameOf(x), x.size());
        Iterator<?> items = x.iterator();
        for (int i = shown(x.size()); i > 0 && items.hasNext(); i--) {
            value(out, items.next());
        }
    }

    private void entries(StringBuilder out, Map<?, ?> x) {
        head(out, 'm', nameOf(x), x.size());
        Iterator<? extends Map.Entry<?, ?>> entries = x.entrySet().iterator();
        for (int i = shown(x.size()); i > 0 && entries.hasNext(); i--) {
            Map.Entry<?, ?> entry = entries.next();
            value(out, entry.getKey());
            value(out, entry.getValue());
        }
    }

    private void fields(StringBuilder out, Object x) throws IllegalAccessException {
        head(out, 'r', nameOf(x), 0);
        for (Field field : fieldsOf(x.getClass())) {
            value(out.append(NEXT).append(field.getName().replace("val$", "")), field.get(x));
        }
        Class<?> base = x.getClass();
        while (!isLibrary(base)) {
            base = base.getSuperclass();
        }
        if (base != Object.class && !base.getName().equals("java.lang.Record")) { // the JDK's fields are closed
            out.append(NEXT).append("super").append(NEXT).append('?');
        }
    }

    /** Returns those that the program declares, a superclass's first. An inner class's link to its outer object is left out. */
    private List<Field> fieldsOf(Class<?> type) {
        List<Field> list = fields.get(type);
        if (list == null) {
            list = new ArrayList<>();
            if (!isLibrary(type)) {
                list.addAll(fieldsOf(type.getSuperclass()));
                for (Field field : type.getDeclaredFields()) {
                    if (!Modifier.isStatic(field.getModifiers()) && !field.getName().startsWith("this$") && field.trySetAccessible()) {
                        list.add(field);
                    }
                }
            }
            fields.put(type, list);
        }
        return list;
    }
}
