import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.util.LinkedHashSet;
import java.util.Set;

/** One case, for a thread of its own: the user's classes are loaded afresh, and the method is called. */
final class Call implements Runnable, Thread.UncaughtExceptionHandler {
    private static final int MAX_CALLS = 8;
    private static final int MAX_MESSAGE = 500;

    /** Given up at a failure, since the statics may still hold all the rest of the heap. */
    private static byte[] reserve = new byte[1 << 20];

    private final Program program;
    private final Object[] arguments;
    private byte[] result = {};
    private volatile Throwable failure;

    Call(Program program, ByteBuffer input) {
        this.program = program;
        Class<?>[] types = program.parameterTypes();
        arguments = new Object[types.length];
        for (int i = 0; i < types.length; ++i) {
            arguments[i] = Wire.read(input, types[i]);
        }
    }

    @Override
    public void run() {
        try {
            result = new Wire().put(call()).toBytes();
        } catch (Throwable thrown) {
            uncaughtException(Thread.currentThread(), thrown);
        }
    }

    private Object call() throws ReflectiveOperationException {
        Class<?> owner = program.loadAfresh();
        Constructor<?> constructor = owner.getDeclaredConstructor();
        Method method = owner.getMethod(program.method, program.parameterTypes());
        constructor.setAccessible(true);
        method.setAccessible(true);
        return method.invoke(constructor.newInstance(), arguments);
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

    /** The texts of program/host.h. */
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
        message = message.substring(0, Math.min(message.length(), MAX_MESSAGE));
        return new Object[] {ending(), message, place, "", String.join("", calls), ""};
    }

    private String ending() {
        if (failure instanceof Wire.Misfit) return "fault";
        if (failure instanceof StackOverflowError) return "stack";
        if (failure instanceof OutOfMemoryError) return "memory";
        return failure instanceof UnsupportedClassVersionError ? "trouble" : "exception";
    }
}
