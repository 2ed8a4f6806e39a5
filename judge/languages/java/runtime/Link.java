import java.io.DataInputStream;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;

/** A server's side of process/protocol.h. To map the mailbox would add a tenth to the time to start. */
final class Link {
    private static final int PID = 0;
    private static final int CALLS = 16;
    private static final int INPUT_SIZE = 24;
    private static final int RESULT_SIZE = 32;
    private static final int RESULT_AT = 1 << 16;
    private static final int INPUT_AT = 65 << 20;

    private final long pid = ProcessHandle.current().pid();
    private final DataInputStream requests = new DataInputStream(new FileInputStream("/dev/fd/3"));
    private final OutputStream replies = new FileOutputStream("/dev/fd/4");
    private final RandomAccessFile mailbox = new RandomAccessFile("/dev/fd/5", "rw");

    Link() throws IOException {}

    /** Returns the input of the next case. Throws if the judge has gone. */
    ByteBuffer awaitCase() throws IOException {
        byte[] request = new byte[4 * Long.BYTES];
        do {
            requests.readFully(request);
        } while (Wire.wrap(request).getLong() != 0);
        ByteBuffer input = read(INPUT_AT, (int) read(INPUT_SIZE, Long.BYTES).getLong());
        write(PID, new Wire().put(pid).toBytes());
        return input;
    }

    void giveCalls(long count) throws IOException {
        write(CALLS, new Wire().put(count).toBytes());
    }

    void giveResult(Object... texts) throws IOException {
        byte[] result = new Wire().put(texts).toBytes();
        if (result.length <= INPUT_AT - RESULT_AT) {
            write(RESULT_AT, result);
        }
        write(RESULT_SIZE, new Wire().put((long) result.length).toBytes());
    }

    void reply(boolean isSpent, long microseconds, long kilobytes) throws IOException {
        Wire reply = new Wire().put(isSpent ? 0 : pid).put(0L).put(microseconds).put(kilobytes).put(0L);
        replies.write(reply.toBytes());
    }

    private synchronized ByteBuffer read(int at, int size) throws IOException {
        byte[] bytes = new byte[size];
        mailbox.seek(at);
        mailbox.readFully(bytes);
        return Wire.wrap(bytes);
    }

    private synchronized void write(int at, byte[] bytes) throws IOException {
        mailbox.seek(at);
        mailbox.write(bytes);
    }
}
