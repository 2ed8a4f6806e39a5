import java.io.DataInputStream;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;

/** A server's side of process/protocol.h. */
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
    private final ByteBuffer mailbox;

    Link() throws IOException {
        try (FileChannel file = new RandomAccessFile("/dev/fd/5", "rw").getChannel()) {
            mailbox = file.map(FileChannel.MapMode.READ_WRITE, 0, file.size()).order(ByteOrder.nativeOrder());
        }
    }

    /** Returns the input of the next case. Throws if the judge has gone. */
    ByteBuffer awaitCase() throws IOException {
        byte[] request = new byte[4 * Long.BYTES];
        do {
            requests.readFully(request);
        } while (Wire.wrap(request).getLong() != 0);
        mailbox.putLong(PID, pid);
        ByteBuffer input = mailbox.duplicate().order(mailbox.order()).position(INPUT_AT);
        return input.limit(INPUT_AT + (int) mailbox.getLong(INPUT_SIZE));
    }

    void countCall() {
        mailbox.putLong(CALLS, mailbox.getLong(CALLS) + 1);
    }

    void giveResult(Object... texts) {
        byte[] result = new Wire().put(texts).toBytes();
        if (result.length <= INPUT_AT - RESULT_AT) {
            mailbox.duplicate().position(RESULT_AT).put(result);
        }
        mailbox.putLong(RESULT_SIZE, result.length);
    }

    void reply(boolean isSpent, long microseconds, long kilobytes) throws IOException {
        Wire reply = new Wire().put(isSpent ? 0 : pid).put(0L).put(microseconds).put(kilobytes).put(0L);
        replies.write(reply.toBytes());
    }
}
