import java.io.DataInputStream;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;

/** Messages from and to the judge, as program/host_link.h has them. */
final class Link {
    private final DataInputStream requests = new DataInputStream(new FileInputStream("/dev/fd/3"));
    private final OutputStream replies = new FileOutputStream("/dev/fd/4");

    Link() throws IOException {}

    /** Throws if the judge has gone. */
    ByteBuffer request() throws IOException {
        return received(received(Integer.BYTES).getInt());
    }

    void reply(long[] numbers, Object... texts) throws IOException {
        replies.write(new Wire().put(new Wire().put(numbers).put(texts).toBytes()).toBytes());
    }

    private ByteBuffer received(int size) throws IOException {
        byte[] bytes = new byte[size];
        requests.readFully(bytes);
        return Wire.wrap(bytes);
    }
}
