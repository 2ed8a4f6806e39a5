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
#include "process/case_runner.h"

#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <algorithm>
#include <cerrno>
#include <optional>

#include "base/error.h"
#include "process/capture.h"
#include "process/child.h"
#include "process/interrupt.h"
#include "process/platform.h"
#include "process/temp_folder.h"
#include "process/watchdog.h"

namespace tckit {
namespace {

using protocol::Mailbox;

// Leaks are no fault in a contest. An abort gets a stack trace, which locates a failed assertion.
const char* const sanitizer_options[] = {
    "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1:handle_sigtrap=1:allow_addr2line=1:color="
    "never:print_legend=0",
    "UBSAN_OPTIONS=print_stacktrace=1:allow_addr2line=1:color=never"};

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
    measured.allocation_failed = record.allocation_failed != 0;
    measured.stack_bytes = record.stack_bytes;
    measured.exception.assign(record.text, strnlen(record.text, sizeof record.text));
    if (record.ending == protocol::Ending::Returned)
        measured.result.assign(mailbox.bytes,
                               std::min<std::uint64_t>(record.result_size, protocol::max_result_bytes));
}

}  // namespace

class CaseRunner::Server {
public:
    Server(const std::string& program, const Limits& limits)
        : limits_(limits), folder_(program.substr(0, program.rfind('/'))), process_(launch(program)) {
        control_.theirs = Descriptor();
    }

    // A closed socket tells the server to clean up and leave.
    ~Server() {
        shutdown(control_.ours.get(), SHUT_RDWR);
        process_.send(SIGCONT);
        process_.wait();
    }

    bool alive() const { return alive_; }

    Measurement run(std::string_view input, double time_s) {
        limits_.time_s = time_s;
        mailbox_->record = {};
        input.copy(mailbox_->bytes, input.size());
        request(0);

        Measurement measured;
        Capture capture(limits_.sanitized ? 32 << 10 : 8 << 10);
        const protocol::Reply reply = supervise(capture, measured.stop);
        if (reply.fork_errno != 0)
            throw Error(std::string("cannot start a case: ") +
                        std::strerror(static_cast<int>(reply.fork_errno)));
        // A pipe holds at most 1 MiB. The bound is for a stray writer that we could not kill.
        for (int reads = 0; reads < 16 && capture.read_from(output_.ours.get()) == Capture::Read::Some;)
            ++reads;

        const int status = static_cast<int>(reply.status);
        measured.signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
        measured.exit_code = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
        measured.cpu_ms = static_cast<double>(reply.user_us) / 1000;
        measured.memory_kb = reply.peak_kb;
        measured.output = capture.text();
        read_record(*mailbox_, measured);
        folder_.clear();
        if (!alive_ && mailbox_->record.pid == 0) explain_failed_start(measured);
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
                           {RLIMIT_CORE, 0}}};
    }

    // A dead server is noticed when its reply fails to come.
    void request(int signal) const {
        const protocol::Request message = {signal,
                                           limits_.sanitized ? 0 : std::int64_t{limits_.memory_mb} << 20,
                                           std::int64_t{limits_.stack_mb} << 20,
                                           static_cast<std::int64_t>(limits_.time_s + wall_grace_s) + 2};
        send(control_.ours.get(), &message, sizeof message, MSG_NOSIGNAL);
    }

    protocol::Reply supervise(Capture& capture, Stop& stop) {
        Watchdog watchdog(limits_, folder_);
        pollfd waited[] = {{control_.ours.get(), POLLIN, 0}, {output_.ours.get(), POLLIN, 0}};
        while (poll(waited, 2, Watchdog::tick_ms) <= 0 || waited[0].revents == 0) {
            throw_if_interrupted();
            if (waited[1].revents != 0) capture.read_from(output_.ours.get());
            if (const int signal = watchdog.look_at(mailbox_->record.pid)) {
                request(signal);
                process_.send(SIGCONT);  // in case the solution stopped its parent
            }
        }
        stop = watchdog.stop();
        protocol::Reply reply;
        if (recv(control_.ours.get(), &reply, sizeof reply, MSG_WAITALL) == sizeof reply) return reply;
        alive_ = false;
        return {.status = process_.wait()};
    }

    // The kernel kills a program whose globals it cannot map. Anything else is not the solution's fault.
    static void explain_failed_start(Measurement& measured) {
        if (measured.signal != SIGSEGV || !measured.output.empty())
            throw Error("the compiled program did not start\n" + measured.output);
        measured.ending = protocol::Ending::StaticData;
    }

    Limits limits_;
    TempFolder folder_;  // files that a case writes land here, not in the workspace
    Channel control_ = make_socket_pair();
    Channel output_ = make_pipe();
    Descriptor memory_ = make_shared_memory(sizeof(Mailbox));
    MappedMailbox mailbox_ = map_mailbox(memory_);
    Child process_;
    bool alive_ = true;
};

CaseRunner::CaseRunner(std::string program, const Limits& limits)
    : program_(std::move(program)), limits_(limits) {}

CaseRunner::~CaseRunner() = default;

Measurement CaseRunner::run(std::string_view input, double time_s) {
    throw_if_interrupted();
    if (input.size() > protocol::max_input_bytes)
        throw Error("a case's values take more than " + std::to_string(protocol::max_input_bytes >> 20) +
                    " MB");
    if (!server_ || !server_->alive()) server_ = std::make_unique<Server>(program_, limits_);
    return server_->run(input, time_s);
}

}  // namespace tckit
