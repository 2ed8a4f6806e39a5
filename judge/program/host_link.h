// The judge writes to a host's descriptor 3 and reads its descriptor 4. Each message travels as a String
// of wire.h. One from the host holds a long[], which is never empty, and a String[].
#pragma once

#include <optional>

#include "problem/value.h"
#include "process/capture.h"
#include "process/child.h"

namespace tckit {

// A host's process, and the messages to and from it. No call blocks for longer than it is told.
class HostLink {
public:
    struct Message {
        Value::Integers numbers;
        Value::Strings texts;
    };

    // Throws Error if it cannot be started.
    explicit HostLink(Launch launch);

    void send(std::string_view input);

    // Sends, receives and collects output for up to `wait_ms`, and returns the next message if it has come.
    std::optional<Message> next(int wait_ms);

    // Whether the host has gone, and `next` has nothing more to give.
    bool is_closed() const { return closed_; }

    // What has been printed since the last call.
    std::string take_output();

    Child& process() { return process_; }

    // Tells the host to leave, and waits a moment for that.
    void dismiss();

private:
    Launch connected(Launch launch) const;
    std::optional<Message> take_message();

    static constexpr std::size_t kept_output = 8 << 10;

    Channel requests_ = make_pipe();  // the wrong way round: the host has `ours`
    Channel replies_ = make_pipe();
    Channel output_ = make_pipe();
    Child process_;
    Capture capture_{kept_output};
    std::string outgoing_;
    std::size_t sent_ = 0;
    std::string incoming_;
    bool closed_ = false;
};

}  // namespace tckit
