// Three processes take part in a case:
//
//   judge ── socket ── fork server ── fork ── case
//
// The server is the solution's own program, held by the harness before any global constructor has
// run. Forking it gives each case fresh globals for a fraction of the cost of an exec, and since the
// server is small, none of the judge's memory shows in the case's figures.
//
// Arguments and results travel in shared memory, where no mistake with stdin, stdout or close() can
// reach them. stdout and stderr share one pipe that the judge keeps draining.
//
// The judge watches the clock and the server does the killing: it ends whatever a case leaves
// behind, and the case itself when the socket closes. So nothing outlives even a killed judge.
//
// A server that does not start or does not answer is our trouble, and no verdict. It is killed after
// a bounded wait, and the run ends with an Error.
#include "process/case_runner.h"

#include <poll.h>
#include <sys/socket.h>

#include <algorithm>
#include <cerrno>
#include <optional>

#include "base/error.h"
#include "base/paths.h"
#include "base/scan.h"
#include "process/capture.h"
#include "process/child.h"
#include "process/interrupt.h"
#include "process/platform.h"
#include "process/supervisor.h"

namespace tckit {
namespace {

using protocol::Mailbox;

// Leaks are no fault in a contest. An abort gets a stack trace, which locates a failed assertion.
const char* const sanitizer_options[] = {
    "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1:handle_sigtrap=1:allow_addr2line=1:color="
    "never:print_legend=0",
    "UBSAN_OPTIONS=print_stacktrace=1:allow_addr2line=1:color=never"};

// How long a server may take to start a case, or to answer once the case has been killed.
constexpr int patience_s = 5;

// A sanitizer needs parts of the address space free, and with wide randomisation one start in a few
// finds them taken. Containers often refuse to switch the randomisation off, so we also try again.
constexpr int sanitized_starts = 20;

struct FailedStart {
    std::string account;
    bool hung = false;
};

// Under a hard `ulimit -v`, an allocation may fail that the memory limit would have allowed.
void require_room_for(const Limits& limits) {
    constexpr rlim_t libraries = 64 << 20;
    const rlim_t needed = (static_cast<rlim_t>(limits.memory_mb) << 20) + sizeof(Mailbox) + libraries;
    rlimit space{};
    if (getrlimit(RLIMIT_AS, &space) == 0 && space.rlim_max < needed)
        throw Error("`ulimit -v` leaves no room for a memory limit of " + std::to_string(limits.memory_mb) +
                    " MB; raise it to " + std::to_string(needed >> 10));
}

using MappedMailbox = std::unique_ptr<Mailbox, void (*)(Mailbox*)>;

MappedMailbox map_mailbox(const Descriptor& memory) {
    void* address = mmap(nullptr, sizeof(Mailbox), PROT_READ | PROT_WRITE, MAP_SHARED, memory.get(), 0);
    if (address == MAP_FAILED) throw Error(std::string("cannot map shared memory: ") + std::strerror(errno));
    return {static_cast<Mailbox*>(address), [](Mailbox* mailbox) { munmap(mailbox, sizeof *mailbox); }};
}

// The case could write anywhere in the mailbox, so no size in it is trusted.
void read_record(const Mailbox& mailbox, Measurement& measured) {
    const protocol::Record record = mailbox.record;
    measured.ending = record.ending;
    measured.amount = record.amount;
    measured.calls = record.calls;
    measured.allocation_failed = record.allocation_failed != 0;
    measured.stack_bytes = record.stack_bytes;
    measured.text.assign(record.text, strnlen(record.text, sizeof record.text));
    if (record.ending == protocol::Ending::Returned)
        measured.result.assign(mailbox.result,
                               std::min<std::uint64_t>(record.result_size, protocol::max_result_bytes));
}

}  // namespace

class CaseRunner::Server {
public:
    Server(const std::string& program, const Limits& limits)
        : limits_(limits), folder_(folder_of(program)), process_(launch(program)) {
        control_.theirs = Descriptor();
        const timeval bound = {1, 0};  // for half a reply
        setsockopt(control_.ours.get(), SOL_SOCKET, SO_RCVTIMEO, &bound, sizeof bound);
    }

    // A closed socket tells the server to clean up and leave.
    ~Server() {
        shutdown(control_.ours.get(), SHUT_RDWR);
        process_.send(SIGCONT);
        process_.wait_at_most(has_served_ || mailbox_->record.pid != 0 ? 2 : 0);
    }

    bool alive() const { return alive_; }

    // Throws FailedStart if no case began.
    Measurement run(std::string_view input, double time_s) {
        limits_.time_s = time_s;
        mailbox_->record = {.input_size = input.size()};
        input.copy(mailbox_->input, input.size());
        request(0);

        Measurement measured;
        Capture capture(limits_.sanitized ? 32 << 10 : 8 << 10);
        const protocol::Reply reply = awaited_reply(capture, measured.stop);
        if (reply.fork_errno != 0)
            throw Error(std::string("cannot start a case: ") +
                        std::strerror(static_cast<int>(reply.fork_errno)));
        capture.drain(output_.ours.get());

        read_status(static_cast<int>(reply.status), measured);
        measured.cpu_ms = static_cast<double>(reply.user_us) / 1000;
        measured.memory_kb = reply.peak_kb;
        measured.output = capture.text();
        read_record(*mailbox_, measured);
        folder_.clear();
        if (!alive_ && mailbox_->record.pid == 0)
            throw FailedStart{(measured.signal != 0 ? strsignal(measured.signal)
                                                    : "exit code " + std::to_string(measured.exit_code)) +
                              ("\n" + measured.output)};
        has_served_ = true;
        if (measured.allocation_failed || measured.ending == protocol::Ending::StackOverflow)
            require_room_for(limits_);
        return measured;
    }

private:
    Launch launch(const std::string& program) const {
        const int output = output_.theirs.get();
        return {.words = {program},
                .environment = {sanitizer_options[0], sanitizer_options[1], "LD_BIND_NOW=1"},
                .folder = folder_.path(),
                .descriptors = {-1, output, output, control_.theirs.get(), memory_.get()},
                .limits = {{RLIMIT_STACK, std::int64_t{limits_.stack_mb} << 20},
                           {RLIMIT_FSIZE, max_written_bytes},
                           {RLIMIT_CORE, 0}},
                .fixed_addresses = limits_.sanitized};
    }

    // A dead server is noticed when its reply fails to come.
    void request(int signal) const {
        const protocol::Request message = {signal,
                                           limits_.sanitized ? 0 : std::int64_t{limits_.memory_mb} << 20,
                                           std::int64_t{limits_.stack_mb} << 20,
                                           static_cast<std::int64_t>(limits_.time_s + wall_grace_s) + 2};
        send(control_.ours.get(), &message, sizeof message, MSG_NOSIGNAL);
    }

    protocol::Reply awaited_reply(Capture& capture, Stop& stop) {
        using State = Supervised::State;
        const auto await = [&] {
            pollfd waited[] = {{control_.ours.get(), POLLIN, 0}, {output_.ours.get(), POLLIN, 0}};
            if (poll(waited, 2, tick_ms) > 0 && waited[0].revents != 0) return State::Ended;
            if (waited[1].revents != 0) capture.read_from(output_.ours.get());
            if (mailbox_->record.pid != 0) return State::Running;
            // A sanitizer whose own handler faults reports that for ever.
            return capture.has_left_out() ? State::Hopeless : State::Starting;
        };
        const auto pass_on = [&](int signal) {
            request(signal);
            process_.send(SIGCONT);  // in case the solution stopped its parent
        };
        alive_ = false;  // until it replies
        const std::optional<Stop> stopped =
            supervise({await, [&] { return mailbox_->record.pid; }, pass_on, patience_s}, limits_, folder_);
        if (!stopped) {
            const bool hung = !capture.has_left_out();
            const std::string what =
                hung ? "no sign of life in " + std::to_string(patience_s) + " s" : "it only prints";
            throw FailedStart{what + "\n" + capture.text(), hung};
        }
        stop = *stopped;
        protocol::Reply reply;
        alive_ = recv(control_.ours.get(), &reply, sizeof reply, MSG_WAITALL) == sizeof reply;
        return alive_ ? reply : protocol::Reply{.status = process_.wait_at_most(2)};
    }

    Limits limits_;
    TempFolder folder_;  // files that a case writes land here, not in the workspace
    Channel control_ = make_socket_pair();
    Channel output_ = make_pipe();
    Descriptor memory_ = make_shared_memory(sizeof(Mailbox));
    MappedMailbox mailbox_ = map_mailbox(memory_);
    Child process_;
    bool alive_ = true;
    bool has_served_ = false;
};

CaseRunner::CaseRunner(std::string program, const Limits& limits)
    : program_(std::move(program)), limits_(limits) {}

CaseRunner::~CaseRunner() = default;

Measurement CaseRunner::run(std::string_view input, double time_s) {
    throw_if_interrupted();
    for (int starts = 1;; ++starts) {
        if (!server_ || !server_->alive()) server_ = std::make_unique<Server>(program_, limits_);
        try {
            return server_->run(input, time_s);
        } catch (const FailedStart& failure) {
            server_.reset();
            // The kernel kills a program whose globals it cannot map. Nothing else is the solution's fault.
            const std::int64_t globals = platform::static_bytes_of(program_.c_str());
            if (globals > std::int64_t{limits_.memory_mb} << 20)
                return {.ending = protocol::Ending::StaticData, .amount = globals};
            if (limits_.sanitized && !failure.hung && starts < sanitized_starts) continue;
            constexpr std::size_t shown = 600;
            throw Error((limits_.sanitized ? "the sanitizer" : "the compiled program") +
                        (" did not start: " + std::string(scan::trim_end(failure.account.substr(0, shown)))));
        }
    }
}

}  // namespace tckit
