import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.ByteBuffer;
import java.util.Locale;
import java.util.concurrent.SynchronousQueue;

/**
 * Serves cases in one virtual machine, which cannot fork. Each gets a new class loader, and so new statics.
 * A case that may have changed the machine, as by a thread that still runs, is the last that it serves.
 * The arguments are the program, and the limits on memory and stack.
 */
final class Host implements Runnable {
    private static final long MEGABYTE = 1 << 20;
    private static final Runtime RUNTIME = Runtime.getRuntime();

    private final Program program;
    private final long memory;
    private final long stack;
    private final SynchronousQueue<ByteBuffer> requests = new SynchronousQueue<>();
    private final Link link = new Link();

    private Host(String[] arguments) throws IOException {
        program = Program.read(arguments[0]);
        memory = Long.parseLong(arguments[1]) * MEGABYTE;
        stack = Long.parseLong(arguments[2]) * MEGABYTE;
    }

    public static void main(String[] arguments) throws IOException {
        Locale.setDefault(Locale.US);
        Host host = new Host(arguments);
        new Thread(host).start();
        try {
            host.link.reply(false, 0, 0);
            while (true) {
                host.serve(host.requests.take());
            }
        } catch (Throwable trouble) {
            host.link.giveResult("trouble", trouble.toString());
            host.link.reply(true, 0, 0);
        }
    }

    /** Reads the requests. It does so during a case too, so that nothing outlives a judge that is killed. */
    @Override
    public void run() {
        try {
            while (true) {
                requests.put(link.awaitCase());
            }
        } catch (IOException | InterruptedException gone) {
            ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
        } finally {
            RUNTIME.halt(0);
        }
    }

    private static long heapInUse() {
        return RUNTIME.totalMemory() - RUNTIME.freeMemory();
    }

    private static PrintStream lasting(FileDescriptor descriptor) {
        return new PrintStream(new FileOutputStream(descriptor) {
            @Override
            public void close() {}
        }, true, UTF_8);
    }

    private void restoreStreams() {
        System.setIn(InputStream.nullInputStream());
        System.setOut(lasting(FileDescriptor.out));
        System.setErr(lasting(FileDescriptor.err));
    }

    private void serve(ByteBuffer input) throws IOException, InterruptedException {
        restoreStreams();
        ThreadGroup everyone = Thread.currentThread().getThreadGroup();
        int threads = everyone.activeCount();
        long before = heapInUse();
        Call call = new Call(program, input);
        Thread.setDefaultUncaughtExceptionHandler(call);
        Thread thread = new Thread(null, call, "main", stack);

        long start = System.nanoTime();
        long peak = before;
        thread.start();
        do {
            thread.join(10);
            peak = Math.max(peak, heapInUse());
            link.giveCalls(call.calls); // in case it never returns
        } while (thread.isAlive() && !call.hasFailed());
        long microseconds = (System.nanoTime() - start) / 1000;

        boolean untidy = everyone.activeCount() > threads || heapInUse() > memory / 4;
        boolean spent = untidy || program.has("changes-machine") || call.hasSpentMachine();
        long kilobytes = Math.max(Math.min(peak - before, memory), MEGABYTE) >> 10;
        link.giveCalls(call.calls);
        link.giveResult(call.account());
        link.reply(spent, microseconds, kilobytes);
    }
}
