import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;

/**
 * Runs a rewritten program and reports its calls, in the form that stream.go describes. It joins the
 * program's package, so it names in full the classes whose names a program may take for its own.
 * Arguments: the main class, its file, the deepest level, then the program's own.
 */
final class HanoiTracer {
    private static final int MOST_ELEMENTS = 64;
    private static final int MOST_LETTERS = 200;
    private static final OutputStream OUT = new FileOutputStream(FileDescriptor.out);
    private static final java.util.ArrayDeque<Frame> OPEN = new java.util.ArrayDeque<>();
    private static final java.util.Map<Object, Integer> IDENTITIES = new java.util.IdentityHashMap<>();
    private static String file;
    private static int deepest;
    private static Thread owner;

    private static final class Frame {
        int first;
        int last;
        int line;
        Object[] arguments;
        String kind = "R";
        String outcome = "";
    }

    private HanoiTracer() { }

    private static void send(String text) {
        try {
            OUT.write(("\0\1" + text + "\2").getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Halts, since a program can catch an exception. */
    private static void stop(String how, int line, String cause) {
        send("E" + how + "\37" + line + "\37" + cause);
        Runtime.getRuntime().halt(0);
    }

    /** Returns the line that runs in the innermost drawn call, or else in the program. */
    private static int lineNow(int skip) {
        Frame in = OPEN.peek();
        return StackWalker.getInstance().walk(frames -> frames.filter(f -> file.equals(f.getFileName())).skip(skip)
            .map(StackWalker.StackFrame::getLineNumber).filter(line -> in == null || in.first <= line && line <= in.last)
            .findFirst().orElse(0));
    }

    static synchronized void enter(int first, int last, Object[] arguments) {
        if (!OPEN.isEmpty() && owner != Thread.currentThread()) {
            stop("untraceable", first, "it recurses in several threads at once");
        }
        int line = lineNow(1);
        if (OPEN.size() >= deepest) {
            stop("runaway", line, "");
        }
        send("C" + first + "\37" + line + values(arguments));
        Frame frame = new Frame();
        frame.first = first;
        frame.last = last;
        frame.line = last;
        frame.arguments = arguments;
        owner = Thread.currentThread();
        OPEN.push(frame);
    }

    static void returns(int line) {
        OPEN.peek().line = line;
    }

    static void returns(int line, Object result) {
        returns(line);
        OPEN.peek().outcome = value(result);
    }

    static void raises(Throwable error) {
        Frame frame = OPEN.peek();
        frame.kind = "X";
        frame.outcome = describe(error);
        frame.line = lineOf(error, frame.first, frame.last);
    }

    static synchronized void leave() {
        Frame frame = OPEN.pop();
        send(frame.kind + frame.line + "\37" + frame.outcome + values(frame.arguments));
    }

    /** Returns the line of the running call at which an exception passed through it. */
    private static int lineOf(Throwable error, int first, int last) {
        StackTraceElement[] then = error.getStackTrace();
        int at = then.length - (new Throwable().getStackTrace().length - 2);
        int line = at >= 0 && at < then.length ? then[at].getLineNumber() : 0;
        return first <= line && line <= last ? line : 0;
    }

    private static String describe(Throwable error) {
        String message = error.getMessage() == null ? "" : ": " + error.getMessage();
        return shortened(error.getClass().getSimpleName() + message).replaceAll("\\p{Cntrl}", " ");
    }

    private static String shortened(String text) {
        return text.length() > MOST_LETTERS ? text.substring(0, MOST_LETTERS) + "..." : text;
    }

    private static String values(Object[] all) {
        StringBuilder text = new StringBuilder();
        for (Object x : all) {
            text.append('\37').append(value(x));
        }
        return text.toString();
    }

    private static boolean isSimple(Object x) {
        return x == null || x instanceof String || x instanceof Number || x instanceof Character || x instanceof Boolean || x instanceof Enum;
    }

    private static String value(Object x) {
        String identity = isSimple(x) ? "" : IDENTITIES.computeIfAbsent(x, key -> IDENTITIES.size() + 1).toString();
        return identity + "|" + spell(x, 3).replaceAll("\\p{Cntrl}", " ");
    }

    private static String quoted(String text, String quote) {
        return quote + shortened(text).replace("\\", "\\\\").replace("\n", "\\n").replace("\t", "\\t").replace(quote, "\\" + quote) + quote;
    }

    /** Spells a value as Java does, without running any of the program's own code. */
    private static String spell(Object x, int levels) {
        if (x instanceof String || x instanceof StringBuilder || x instanceof StringBuffer || x instanceof Character) {
            return quoted(x.toString(), x instanceof Character ? "'" : "\"");
        } else if (isSimple(x)) {
            return x instanceof Enum ? ((Enum<?>) x).name() : String.valueOf(x);
        } else if (levels == 0) {
            return "...";
        }
        boolean library = x.getClass().getName().startsWith("java.");
        java.util.List<String> parts = new java.util.ArrayList<>();
        if (x.getClass().isArray()) {
            for (int i = 0; i < Array.getLength(x) && i <= MOST_ELEMENTS; i++) {
                parts.add(spell(Array.get(x, i), levels - 1));
            }
            return listed("{", parts, "}");
        } else if (library && x instanceof java.util.Collection) {
            try {
                ((java.util.Collection<?>) x).stream().limit(MOST_ELEMENTS + 1).forEach(e -> parts.add(spell(e, levels - 1)));
            } catch (java.util.ConcurrentModificationException e) { // a view of a list that has changed
                return "[...]";
            }
            return listed("[", parts, "]");
        } else if (library && x instanceof java.util.Map) {
            ((java.util.Map<?, ?>) x).entrySet().stream().limit(MOST_ELEMENTS + 1)
                .forEach(e -> parts.add(spell(e.getKey(), levels - 1) + "=" + spell(e.getValue(), levels - 1)));
            return listed("{", parts, "}");
        }
        return x.getClass().isSynthetic() ? "lambda" : x.getClass().getSimpleName() + (library ? "" : fields(x, levels));
    }

    private static String fields(Object x, int levels) {
        java.util.List<String> parts = new java.util.ArrayList<>();
        for (Field field : x.getClass().getDeclaredFields()) {
            try {
                Object v = Modifier.isStatic(field.getModifiers()) || !field.trySetAccessible() ? null : field.get(x);
                if (v != null && (isSimple(v) || v.getClass().isArray() || v instanceof java.util.Collection)) {
                    parts.add(field.getName() + "=" + spell(v, levels - 1));
                }
            } catch (IllegalAccessException e) {
                parts.add("...");
            }
        }
        return listed("{", parts, "}");
    }

    private static String listed(String open, java.util.List<String> parts, String close) {
        if (parts.size() > MOST_ELEMENTS) {
            parts.set(parts.size() - 1, "...");
        }
        return open + String.join(", ", parts) + close;
    }

    private static void redirect() throws IOException {
        System.setOut(new PrintStream(new OutputStream() {
            @Override public void write(int b) throws IOException {
                write(new byte[] {(byte) b}, 0, 1);
            }

            @Override public void write(byte[] bytes, int from, int length) throws IOException {
                send("L" + lineNow(0));
                OUT.write(bytes, from, length);
            }
        }, true, "UTF-8"));
        System.setIn(new FilterInputStream(System.in) {
            @Override public int read() throws IOException {
                return noted(super.read());
            }

            @Override public int read(byte[] bytes, int from, int length) throws IOException {
                return noted(super.read(bytes, from, length));
            }

            private int noted(int count) {
                if (count < 0) {
                    send("I");
                }
                return count;
            }
        });
    }

    private static void run(String name, String[] args) {
        try {
            Method main = Class.forName(name).getDeclaredMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) args);
        } catch (InvocationTargetException | ExceptionInInitializerError e) {
            StackTraceElement[] frames = e.getCause().getStackTrace();
            int line = java.util.Arrays.stream(frames).filter(f -> file.equals(f.getFileName()))
                .mapToInt(StackTraceElement::getLineNumber).findFirst().orElse(0);
            stop("exception", line, describe(e.getCause()));
        } catch (ReflectiveOperationException e) {
            stop("untraceable", 1, "it has no static main(String[]) to start from");
        }
    }

    public static void main(String[] args) throws IOException {
        file = args[1];
        deepest = Integer.parseInt(args[2]);
        redirect();
        new Thread(null, () -> run(args[0], java.util.Arrays.copyOfRange(args, 3, args.length)), "main", 1 << 28).start();
    }
}
