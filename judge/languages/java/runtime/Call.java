import java.lang.reflect.Executable;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Type;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** One case, for a thread of its own: the user's classes are loaded afresh, and the method is called. */
final class Call implements Runnable, Thread.UncaughtExceptionHandler {
    private static final int MAX_CALLS = 8;

    /** Given up at a failure, since the statics may still hold all the rest of the heap. */
    private static byte[] reserve = new byte[1 << 20];

    /** How many have been begun. */
    volatile int calls;

    private final Program program;
    private final Input input;
    private final Wire output = new Wire();
    private byte[] result = {};
    private volatile Throwable failure;

    Call(Program program, ByteBuffer input) {
        this.program = program;
        this.input = new Input(input);
    }

    @Override
    public void run() {
        try {
            Fit fit = new Fit(program);
            for (int i = 0; i < program.tables; ++i) {
                String name = program.nodes[i].split(" ")[0];
                output.tables.put(name, new Nodes(fit.nodeClass(name), program.nodes[i]));
            }
            input.tables = output.tables;
            List<Target> targets = new ArrayList<>();
            for (int i = 0; i < program.heads.size(); ++i) {
                targets.add(new Target(program.heads.get(i), fit.targets.get(i)));
            }
            while (input.bytes.hasRemaining()) {
                answerInput(fit, targets);
            }
            result = output.toBytes();
        } catch (Throwable thrown) {
            uncaughtException(Thread.currentThread(), thrown);
        }
    }

    private void answerInput(Fit fit, List<Target> targets) throws ReflectiveOperationException {
        for (Nodes table : input.tables.values()) {
            table.take((int[]) input.read(int[].class), (int[]) input.read(int[].class));
        }
        Target first = targets.get(program.isRun ? input.bytes.getInt() : 0);
        Object[] values = first.take(null);
        if (!program.isRun) {
            first.call(Fit.make(fit.constructor, List.of()), values);
            return;
        }
        Object owner = Fit.make(fit.constructor, Arrays.asList(first.passed(values)));
        Object previous = null;
        for (int number = input.bytes.getInt(); number >= 0; number = input.bytes.getInt()) {
            previous = targets.get(number).call(owner, targets.get(number).take(previous));
        }
    }

    /** A head, and what it calls. */
    private final class Target {
        private final Program.Head head;
        private final Executable code;
        private final List<Type> types = new ArrayList<>(); // null for one that is withheld
        private boolean givesNodes;

        Target(Program.Head head, Executable code) {
            this.head = head;
            this.code = code;
            givesNodes = output.tables.containsKey(head.result.replace("[]", ""));
            Iterator<Type> declared = Fit.parametersOf(code).iterator();
            for (int i = 0; i < head.inputs.length; ++i) {
                types.add(head.inputs[i].contains("@withheld") ? null : declared.next());
                givesNodes |= head.inputs[i].endsWith("@back")
                    && output.tables.containsKey(head.kindOf(i).replace("[]", ""));
            }
        }

        Object[] take(Object previous) {
            Object[] values = new Object[types.size()];
            for (int i = 0; i < values.length; ++i) {
                if (types.get(i) == null) {
                    values[i] = input.tables.get(head.kindOf(i)).at(input.bytes.getInt());
                } else {
                    values[i] = head.inputs[i].endsWith("@previous") ? previous : input.read(types.get(i));
                }
            }
            ++calls;
            return values;
        }

        Object[] passed(Object[] values) {
            List<Object> passed = new ArrayList<>();
            for (int i = 0; i < values.length; ++i) {
                if (types.get(i) != null) {
                    passed.add(values[i]);
                }
            }
            return passed.toArray();
        }

        Object call(Object owner, Object[] values) throws ReflectiveOperationException {
            Object returned = ((Method) code).invoke(owner, passed(values));
            output.putResult(head.result, returned);
            for (int i = 0; i < values.length; ++i) {
                if (head.inputs[i].endsWith("@back")) {
                    output.putResult(head.kindOf(i), values[i]);
                }
            }
            for (Nodes table : givesNodes ? output.tables.values() : List.<Nodes>of()) {
                table.give(output);
            }
            return returned;
        }
    }

    /** The first exception to end any thread ends the case. */
    @Override
    public synchronized void uncaughtException(Thread thread, Throwable thrown) {
        while ((thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError)
                && thrown.getCause() != null) {
            thrown = thrown.getCause();
        }
        if (thrown instanceof OutOfMemoryError) {
            reserve = null;
        }
        if (failure == null) {
            failure = thrown;
        }
    }

    boolean hasFailed() {
        return failure != null;
    }

    /** Whether this machine is in no state for another case. An error can leave a library class broken. */
    boolean hasSpentMachine() {
        return reserve == null || failure instanceof VirtualMachineError;
    }

    /** The texts of program/hosted.h. */
    Object[] account() {
        if (failure == null) {
            return new Object[] {"returned", "", "", "", "", result};
        }
        String place = "";
        Set<String> calls = new LinkedHashSet<>();
        for (StackTraceElement frame : failure.getStackTrace()) {
            if (Program.LOADER.equals(frame.getClassLoaderName()) && calls.size() < MAX_CALLS) {
                String line = program.path + ":" + frame.getLineNumber();
                place = calls.isEmpty() ? line : place;
                calls.add(line + ": in " + frame.getMethodName() + "\n");
            }
        }
        String message = failure instanceof Wire.Misfit ? failure.getMessage() : failure.toString();
        return new Object[] {ending(), message, place, "", String.join("", calls), ""};
    }

    private String ending() {
        if (failure instanceof Wire.Misfit) return "fault";
        if (failure instanceof StackOverflowError) return "stack";
        if (failure instanceof OutOfMemoryError) return "memory";
        return failure instanceof UnsupportedClassVersionError ? "trouble" : "exception";
    }
}
