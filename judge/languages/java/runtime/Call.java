import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Type;
import java.nio.ByteBuffer;
import java.util.ArrayList;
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
            while (input.bytes.hasRemaining()) {
                if (program.isDesign) {
                    callEach(fit);
                } else {
                    callOnce(fit);
                }
            }
            result = output.toBytes();
        } catch (Throwable thrown) {
            uncaughtException(Thread.currentThread(), thrown);
        }
    }

    private void callOnce(Fit fit) throws ReflectiveOperationException {
        Program.Head head = program.heads.get(0);
        Method method = (Method) fit.targets.get(0);
        ++calls;
        List<Object> values = caseValues(head, Fit.parametersOf(method));
        List<Object> arguments = new ArrayList<>();
        for (int i = 0; i < values.size(); ++i) {
            Object value = values.get(i);
            if (!head.inputs[i].contains("@")) arguments.add(value);
            if (head.inputs[i].endsWith("@node")) arguments.add(input.firstNodes.withValue((Integer) value));
            if (head.inputs[i].endsWith("@cycle")) input.firstNodes.tieTail((Integer) value);
        }
        Object returned = method.invoke(Fit.make(fit.constructor, List.of()), arguments.toArray());
        if (program.has("node-value")) {
            output.putNodes(head.outputs[0], returned, true);
        } else {
            output.putResult(head.outputs[0], returned);
        }
        if (head.outputs.length > 1) {
            output.putResult(head.outputs[1], values.get(0));
        }
    }

    /** A list or tree that is withheld is made of the nodes that the method takes. */
    private List<Object> caseValues(Program.Head head, List<Type> types) throws ReflectiveOperationException {
        input.firstNodes = null;
        List<Object> values = new ArrayList<>();
        Iterator<Type> declared = types.iterator();
        for (String kind : head.inputs) {
            Type type = kind.endsWith("@cycle") || kind.endsWith("@withheld") ? null : declared.next();
            for (Type one : types) {
                type = kind.equals(Input.kindOf(one) + "@withheld") ? one : type;
            }
            values.add(input.read(kind.startsWith("int@") ? int.class : type));
        }
        return values;
    }

    private void callEach(Fit fit) throws ReflectiveOperationException {
        String[] names = (String[]) input.read(String[].class);
        output.put(input.bytes.getInt());
        List<String> known = new ArrayList<>();
        List<List<Type>> parameters = new ArrayList<>();
        for (int i = 0; i < program.heads.size(); ++i) {
            known.add(program.heads.get(i).name);
            parameters.add(Fit.parametersOf(fit.targets.get(i)));
        }
        Object owner = null;
        for (String name : names) {
            ++calls;
            int index = owner == null ? 0 : known.lastIndexOf(name);
            List<Object> arguments = new ArrayList<>();
            input.skip(Integer.BYTES);
            for (Type type : parameters.get(index)) {
                input.skip(2); // the type, which we know
                arguments.add(input.read(type));
            }
            owner = index == 0 ? Fit.make(fit.constructor, arguments) : owner;
            Object returned =
                index == 0 ? null : ((Method) fit.targets.get(index)).invoke(owner, arguments.toArray());
            output.putPart(program.heads.get(index).outputs[0], returned);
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
