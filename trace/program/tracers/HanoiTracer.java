import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Runs a rewritten program and reports its calls, in the form that wire.go describes.
 * Arguments: the class and the method to start from, how many lines stand before each file, the deepest level, then the program's own.
 */
public final class HanoiTracer {
    static final String START = "\0\35\1";
    static final char END = '\2';
    private static final char NEXT = HanoiHeap.NEXT;
    private static final long STACK_BYTES = 256 << 20;
    /** Of an exception's message. */
    private static final int MOST_LETTERS = 200;
    private static final byte[] OUT_OF_MEMORY = (START + "Ememory" + END).getBytes(StandardCharsets.UTF_8);
    private static final OutputStream OUT = new FileOutputStream(FileDescriptor.out);
    private static final ArrayDeque<Frame> OPEN = new ArrayDeque<>();
    private static final List<Field> STATICS = new ArrayList<>();
    private static final Map<String, String[]> NAMES = new HashMap<>();
    private static final Map<String, Integer> LINES_BEFORE = new HashMap<>();
    private static final StringBuilder EVENTS = new StringBuilder();
    private static final HanoiHeap HEAP = new HanoiHeap();
    private static String sentShared = "";
    private static boolean hasLookedInThisLine;
    private static int deepest;
    /** The thread whose calls are open. */
    private static Thread owner;

    /** A call that has not ended. */
    private static final class Frame {
        int function;
        int first;
        int last;
        String shared;
        Object[] arguments;
        String names;
        Object[] values;
        String sent = "";
        /** The sites that have begun, the innermost first. One that has made its call is negative. */
        final ArrayDeque<Integer> sites = new ArrayDeque<>();
        int endLine;
        int expression;
        boolean hasResult;
        Object result;
        String raised;
    }

    private HanoiTracer() { }

    private static void post(String event) {
        EVENTS.append(START).append(event).append(END);
    }

    private static void flush() {
        try {
            OUT.write(EVENTS.toString().getBytes(StandardCharsets.UTF_8));
            EVENTS.setLength(0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Sends an event, after the objects that it and the variables before it lead to. */
    private static void send(String event) {
        HEAP.walk(EVENTS);
        post(event);
        flush();
        hasLookedInThisLine = false;
    }

    /** Halts, since a program can catch an exception. */
    private static synchronized void stop(String how, int line, String cause) {
        post("E" + how + NEXT + line + NEXT + cause);
        flush();
        Runtime.getRuntime().halt(0);
    }

    /** Returns a frame's line, counted through all of the program's files, or 0 if it is in none. */
    private static int lineOf(StackTraceElement frame) {
        String pkg = frame.getClassName().substring(0, Math.max(frame.getClassName().lastIndexOf('.'), 0));
        Integer before = LINES_BEFORE.get(pkg + "." + frame.getFileName());
        return before == null || frame.getMethodName().equals("hanoi$entry") ? 0 : before + Math.max(frame.getLineNumber(), 0);
    }

    /** Returns the line that runs in the innermost recorded call, or else in the program. It skips so many inner frames. */
    private static int lineNow(int skip) {
        Frame in = OPEN.peek();
        return StackWalker.getInstance().walk(frames -> frames.map(f -> lineOf(f.toStackTraceElement()))
            .filter(line -> line > 0).skip(skip).filter(line -> in == null || in.first <= line && line <= in.last)
            .findFirst().orElse(0));
    }

    /** Takes a class whose initialiser has run, so that reading its static fields runs nothing. */
    public static synchronized void loaded(Class<?> type) {
        for (Field field : type.getDeclaredFields()) {
            if (Modifier.isStatic(field.getModifiers()) && field.trySetAccessible()) {
                STATICS.add(field);
            }
        }
    }

    private static String[] split(String names) {
        return NAMES.computeIfAbsent(names, all -> all.split(","));
    }

    private static String variables(Frame frame) {
        StringBuilder out = new StringBuilder();
        for (int i = 0; i < frame.values.length; i++) {
            HEAP.value(out.append(NEXT).append(split(frame.names)[i]), frame.values[i]);
        }
        return out.toString();
    }

    private static void postVariables(Frame frame) {
        String text = variables(frame);
        if (!text.equals(frame.sent)) {
            frame.sent = text;
            post("V" + text.substring(Math.min(1, text.length())));
        }
    }

    private static void postShared(Frame frame) {
        StringBuilder out = new StringBuilder();
        List<String> names = Arrays.asList(split(frame.shared));
        for (Field field : STATICS) {
            try {
                if (names.contains(field.getName())) {
                    HEAP.value(out.append(NEXT).append(field.getName()), field.get(null));
                }
            } catch (IllegalAccessException e) {
                out.append(NEXT).append('?');
            }
        }
        String event = "W" + frame.function + out;
        if (out.length() > 0 && !event.equals(sentShared)) {
            sentShared = event;
            post(event);
        }
    }

    /** Posts what the running call can see. */
    private static void look() {
        postVariables(OPEN.peek());
        postShared(OPEN.peek());
    }

    /** Returns the site that makes the call which begins now, or 0. A site that makes two is not known to make either. */
    private static int takeSite(Frame caller) {
        if (caller == null || caller.sites.isEmpty()) {
            return 0;
        }
        int site = caller.sites.pop();
        caller.sites.push(site > 0 ? -site : 0);
        if (site < 0) {
            post("M");
        }
        return Math.max(site, 0);
    }

    public static synchronized void enter(int function, int first, int last, String shared, String names, Object[] arguments) {
        Frame caller = OPEN.peek();
        if (caller != null && owner != Thread.currentThread()) {
            stop("untraceable", first, "it recurses in several threads at once");
        }
        int site = takeSite(caller);
        int line = site > 0 && OPEN.size() < deepest ? 0 : lineNow(1);
        if (OPEN.size() >= deepest) {
            stop("runaway", line, "");
        }
        Frame frame = new Frame();
        frame.function = function;
        frame.first = first;
        frame.last = last;
        frame.endLine = last;
        frame.shared = shared;
        frame.arguments = arguments;
        frame.names = names;
        frame.values = arguments;
        frame.sent = variables(frame);
        if (caller != null) {
            postVariables(caller);
        }
        postShared(frame);
        send("C" + function + NEXT + line + NEXT + site + frame.sent);
        owner = Thread.currentThread();
        OPEN.push(frame);
    }

    /** Comes before a statement, with its site if it has just one. */
    public static void at(int site, String names, Object[] values) {
        OPEN.peek().sites.clear();
        begin(site, names, values);
    }

    public static int begin(int site, String names, Object[] values) {
        Frame frame = OPEN.peek();
        frame.names = names;
        frame.values = values;
        frame.sites.push(site);
        return site;
    }

    // A site ends with its value, whose type must stay the same.
    public static <T> T end(int site, T value) { OPEN.peek().sites.pop(); return value; }
    public static boolean end(int site, boolean value) { OPEN.peek().sites.pop(); return value; }
    public static byte end(int site, byte value) { OPEN.peek().sites.pop(); return value; }
    public static short end(int site, short value) { OPEN.peek().sites.pop(); return value; }
    public static char end(int site, char value) { OPEN.peek().sites.pop(); return value; }
    public static int end(int site, int value) { OPEN.peek().sites.pop(); return value; }
    public static long end(int site, long value) { OPEN.peek().sites.pop(); return value; }
    public static float end(int site, float value) { OPEN.peek().sites.pop(); return value; }
    public static double end(int site, double value) { OPEN.peek().sites.pop(); return value; }

    public static synchronized void helped(int site) {
        look();
        send("H" + site);
    }

    public static void returns(int line) {
        OPEN.peek().endLine = line;
    }

    public static void returns(int line, int expression, Object result) {
        Frame frame = OPEN.peek();
        frame.endLine = line;
        frame.expression = expression;
        frame.hasResult = true;
        frame.result = result;
    }

    public static void raises(Throwable error) {
        Frame frame = OPEN.peek();
        if (error instanceof OutOfMemoryError) {
            outOfMemory();
        }
        frame.raised = describe(error);
        frame.endLine = lineOf(error, frame.first, frame.last);
    }

    /** Makes no object, since there may be no room for one. */
    private static void outOfMemory() {
        try {
            OUT.write(OUT_OF_MEMORY);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Runtime.getRuntime().halt(0);
    }

    public static synchronized void leave() {
        look();
        Frame frame = OPEN.pop();
        for (Object argument : frame.arguments) { // the parameters may name others by now
            HEAP.value(new StringBuilder(), argument);
        }
        StringBuilder event = new StringBuilder(frame.raised == null ? "R" : "X");
        event.append(frame.endLine).append(NEXT).append(frame.expression);
        if (frame.raised != null) {
            event.append(NEXT).append(frame.raised);
        } else if (frame.hasResult) {
            HEAP.value(event, frame.result);
        }
        send(event.toString());
    }

    /** Returns the line of the running call at which an exception passed through it. */
    private static int lineOf(Throwable error, int first, int last) {
        StackTraceElement[] then = error.getStackTrace();
        int at = then.length - (new Throwable().getStackTrace().length - 2);
        int line = at >= 0 && at < then.length ? lineOf(then[at]) : 0;
        return first <= line && line <= last ? line : 0;
    }

    /** Returns an exception's class and message. A message that only the program's own code could write is left out. */
    private static String describe(Throwable error) {
        StringBuilder out = new StringBuilder(error.getClass().getSimpleName());
        try {
            boolean isPlain = error.getClass().getMethod("getMessage").getDeclaringClass().getName().startsWith("java.");
            if (isPlain && error.getMessage() != null) {
                HanoiHeap.escape(out.append(": "), error.getMessage(), MOST_LETTERS);
            }
        } catch (NoSuchMethodException e) {
            throw new IllegalStateException(e);
        }
        return out.toString();
    }

    private static synchronized void print(byte[] bytes, int from, int length) throws IOException {
        if (!hasLookedInThisLine && !OPEN.isEmpty() && owner == Thread.currentThread()) {
            look();
            HEAP.walk(EVENTS);
        }
        hasLookedInThisLine = length > 0 && bytes[from + length - 1] != '\n';
        post("L" + lineNow(0));
        flush();
        OUT.write(bytes, from, length);
    }

    /** Takes what a read has returned, and returns it. It reports the end of the input. */
    private static synchronized int noteEnd(int count) {
        if (count < 0) {
            post("I");
            flush();
        }
        return count;
    }

    private static void redirect() throws IOException {
        System.setOut(new PrintStream(new OutputStream() {
            @Override public void write(int b) throws IOException {
                print(new byte[] {(byte) b}, 0, 1);
            }

            @Override public void write(byte[] bytes, int from, int length) throws IOException {
                print(bytes, from, length);
            }
        }, true, "UTF-8"));
        System.setIn(new FilterInputStream(System.in) {
            @Override public int read() throws IOException {
                return noteEnd(super.read());
            }

            @Override public int read(byte[] bytes, int from, int length) throws IOException {
                return noteEnd(super.read(bytes, from, length));
            }
        });
    }

    /** Returns the method to start from. As in Java 25, one that takes the command line goes first, and it may be inherited. */
    private static Method startOf(Class<?> type, String name) throws NoSuchMethodException {
        for (Class<?>[] parameters : new Class<?>[][] {{String[].class}, {}}) {
            for (Class<?> in = type; in != null; in = in.getSuperclass()) {
                for (Method method : in.getDeclaredMethods()) {
                    if (method.getName().equals(name) && Arrays.equals(method.getParameterTypes(), parameters)) {
                        return method;
                    }
                }
            }
        }
        throw new NoSuchMethodException(name);
    }

    private static void run(String className, String methodName, String[] args) {
        try {
            Class<?> type = Class.forName(className);
            Method start = startOf(type, methodName);
            start.setAccessible(true);
            Object object = null;
            if (!Modifier.isStatic(start.getModifiers())) {
                Constructor<?> constructor = type.getDeclaredConstructor();
                constructor.setAccessible(true);
                object = constructor.newInstance();
            }
            start.invoke(object, start.getParameterCount() == 0 ? new Object[0] : new Object[] {args});
        } catch (OutOfMemoryError e) {
            outOfMemory();
        } catch (InvocationTargetException | ExceptionInInitializerError e) {
            if (e.getCause() instanceof OutOfMemoryError) {
                outOfMemory();
            }
            StackTraceElement[] frames = e.getCause().getStackTrace();
            int line = Arrays.stream(frames).mapToInt(HanoiTracer::lineOf).filter(at -> at > 0).findFirst().orElse(0);
            stop("exception", line, describe(e.getCause()));
        } catch (ReflectiveOperationException e) {
            stop("untraceable", 1, "it has no static method to start from, nor a constructor without parameters");
        }
    }

    public static void main(String[] args) throws IOException {
        String[] table = args[2].split("/");
        for (int i = 0; i < table.length; i += 2) {
            LINES_BEFORE.put(table[i], Integer.valueOf(table[i + 1]));
        }
        deepest = Integer.parseInt(args[3]);
        redirect();
        String[] programArgs = Arrays.copyOfRange(args, 4, args.length);
        new Thread(null, () -> run(args[0], args[1], programArgs), "main", STACK_BYTES).start();
    }
}
