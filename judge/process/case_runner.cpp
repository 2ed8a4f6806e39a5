// Three processes take part in a case:
//
//   judge ── pipes ── server ── fork ── case
//
// The server is the solution's own program, held by the harness before any global constructor has
// run, or an interpreter. Forking it gives each case fresh globals for a fraction of the cost of an
// exec, and since the server is small, none of the judge's memory shows in the case's figures. A
// virtual machine cannot fork, so its cases share its process.
//
// Arguments and results travel in shared memory, where no mistake with stdin, stdout or close() can
// reach them. stdout and stderr share one pipe that the judge keeps draining.
//
// The judge watches the clock and the server does the killing: it ends whatever a case leaves
// behind, and the case itself when the requests end. So nothing outlives even a killed judge.
//
// A server that does not start or does not answer is our trouble, and no verdict. It is killed after
// a bounded wait, and the run ends with an Error.
#include "process/case_runner.h"

#include <poll.h>
#include <sys/wait.h>

#include <algorithm>
#include <chrono>

#include "base/error.h"
#include "base/scan.h"
#include "base/strings.h"
#include "process/command.h"
#include "process/interrupt.h"
#include "process/usage.h"

namespace tckit {
namespace {

using protocol::Mailbox;

// A sanitizer needs parts of the address space free, and with wide randomisation one start in a few
// finds them taken. Containers often refuse to switch the randomisation off, so we also try again.
constexpr int sanitized_starts = 20;

constexpr int tick_ms = 10;

// SIGXCPU lets the harness flush the case's output. SIGKILL follows, for those that ignore it.
constexpr int ticks_to_flush = 15;

// The system counts a running process's time in steps of this.
constexpr double clock_step_ms = 10;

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

// Less its input, which is written as to a file.
MappedMailbox map_mailbox(const Descriptor& memory) {
    void* address = mmap(nullptr, protocol::input_at, PROT_READ | PROT_WRITE, MAP_SHARED, memory.get(), 0);
    if (address == MAP_FAILED) fail_to("map shared memory");
    return {static_cast<Mailbox*>(address), [](Mailbox* mailbox) { munmap(mailbox, protocol::input_at); }};
}

// The case could write anywhere in the mailbox, so no size in it is trusted.
Measurement read_record(const Mailbox& mailbox) {
    const protocol::Record record = mailbox.record;
    const bool fits = record.result_size <= sizeof mailbox.result;
    return {.ending = fits ? record.ending : protocol::Ending::ResultTooLarge,
            .amount = record.amount,
            .text = {record.text, strnlen(record.text, sizeof record.text)},
            .allocation_failed = record.allocation_failed != 0,
            .stack_bytes = record.stack_bytes,
            .calls = record.calls,
            .result = {mailbox.result, fits ? record.result_size : 0}};
}

}  // namespace

class CaseRunner::Server {
public:
    Server(const Service& service, const Limits& limits)
        : service_(service), limits_(limits), folder_(service.launch.folder), process_(launch()) {
        replies_.writing = Descriptor();
    }

    // The end of the requests tells a server that forks to clean up and leave.
    ~Server() {
        requests_.writing = Descriptor();
        process_.send(SIGCONT);
        process_.wait_at_most(has_started_ && !service_.shares_process ? 2 : 0);
    }

    bool is_spent() const { return pid_ == 0 || process_.has_ended(); }

    // Throws FailedStart if no case began.
    Outcome run(std::string_view input, double time_s) {
        limits_.time_s = time_s;
        if (!has_started_) await_reply();
        has_started_ = true;
        mailbox_->record = {.input_size = input.size()};
        if (pwrite(memory_.get(), input.data(), input.size(), protocol::input_at) != std::ssize(input))
            fail_to("pass a case to " + service_.title);
        if (service_.shares_process) before_ = platform::sample(pid_);
        request(0);

        Outcome outcome = {await_reply(), {}};
        Measurement& measured = outcome.measured;
        if (service_.interpret) service_.interpret(outcome);
        // A virtual machine turns the signal for a file that is too large into an exception.
        if (service_.shares_process && folder_.holds_more_than(max_written_bytes)) measured.stop = Stop::Disk;
        folder_.clear();
        if (measured.allocation_failed || measured.ending == protocol::Ending::StackOverflow)
            require_room_for(limits_);
        return outcome;
    }

private:
    // We keep the reading end of the requests open too, so that writing to a dead server raises no SIGPIPE.
    Launch launch() const {
        const int output = output_.writing.get(), requests = requests_.reading.get();
        Launch launch = service_.launch;
        launch.folder = folder_.path();
        launch.descriptors = {-1, output, output, requests, replies_.writing.get(), memory_.get()};
        // A virtual machine writes to the mailbox as to a file, and so needs a little more.
        launch.file_mb =
            static_cast<int>((service_.shares_process ? protocol::input_at : max_written_bytes) >> 20);
        return launch;
    }

    // A dead server is noticed when its reply fails to come.
    void request(int signal) const {
        const protocol::Request message = {signal,
                                           limits_.sanitized ? 0 : std::int64_t{limits_.memory_mb} << 20,
                                           std::int64_t{limits_.stack_mb} << 20,
                                           static_cast<std::int64_t>(limits_.time_s + wall_grace_s) + 2};
        [[maybe_unused]] const ssize_t sent = write(requests_.writing.get(), &message, sizeof message);
    }

    void stop_case(int signal) const {
        request(signal);
        process_.send(service_.shares_process ? SIGKILL : SIGCONT);  // a case may have stopped its parent
    }

    // Waits for a tick at most.
    bool has_replied(Capture& capture) const {
        throw_if_interrupted();
        pollfd waited[] = {{replies_.reading.get(), POLLIN, 0}, {output_.reading.get(), POLLIN, 0}};
        if (poll(waited, 2, tick_ms) > 0 && waited[0].revents != 0) return true;
        if (waited[1].revents != 0) capture.read_from(output_.reading.get());
        return false;
    }

    // Until the server replies or dies. Stops the case if it passes a limit.
    Stop watch(Capture& capture) const {
        using Clock = std::chrono::steady_clock;
        Limits kept = limits_;
        if (service_.resident_mb != 0) kept.memory_mb = service_.resident_mb;
        CaseUsage usage = {before_};
        Stop stop = Stop::None;
        int ticks_since_stop = 0;
        double idle_s = 0;
        for (Clock::time_point last_look = Clock::now(); !has_replied(capture);) {
            const auto pid = static_cast<pid_t>(mailbox_->record.pid);
            // A sanitizer whose own handler faults reports that for ever.
            if (pid == 0 && capture.has_left_out()) throw FailedStart{"it only prints\n" + capture.text()};
            const double elapsed_s = std::chrono::duration<double>(Clock::now() - last_look).count();
            if (elapsed_s < tick_ms / 1000.0) continue;
            last_look = Clock::now();
            if (pid != 0 && stop == Stop::None) {
                idle_s = 0;
                usage.add(platform::sample(pid), elapsed_s);
                stop = usage.limit_passed(kept, folder_);
                if (stop != Stop::None) stop_case(SIGXCPU);
                continue;
            }
            if (stop != Stop::None && ++ticks_since_stop % ticks_to_flush == 0) stop_case(SIGKILL);
            idle_s += std::min(elapsed_s, 0.1);  // in a long gap we were suspended too
            if (idle_s <= service_.patience_s) continue;
            const std::string waited = seconds_text(service_.patience_s);
            if (stop == Stop::None)
                throw FailedStart{"no sign of life in " + waited + "\n" + capture.text(), true};
            throw Error("a case could not be stopped in " + waited);
        }
        return stop;
    }

    Measurement await_reply() {
        const pid_t server = std::exchange(pid_, 0);  // until it replies
        Capture capture(limits_.sanitized ? 32 << 10 : 8 << 10);
        const Stop stop = watch(capture);
        const double shared_ms = before_ ? 1000 * (platform::sample(server).user_s - before_->user_s) : -1;
        protocol::Reply reply;
        const bool has_died = read(replies_.reading.get(), &reply, sizeof reply) != sizeof reply;
        const int status = has_died ? process_.wait_at_most(2) : static_cast<int>(reply.status);
        if (reply.fork_errno != 0) fail_to("start a case", static_cast<int>(reply.fork_errno));
        if (stop == Stop::None || !service_.shares_process) pid_ = static_cast<pid_t>(reply.server);
        capture.drain(output_.reading.get());

        // A case that took its server with it was not measured, so what it said does not count.
        Measurement measured =
            has_died ? Measurement{.calls = mailbox_->record.calls} : read_record(*mailbox_);
        measured.stop = stop;
        measured.signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
        measured.exit_code = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
        measured.cpu_ms = static_cast<double>(reply.user_us) / 1000;
        // Neither waiting for a core nor compiling on another one is the case's doing.
        if (shared_ms >= 0)
            measured.cpu_ms = has_died ? shared_ms : std::min(measured.cpu_ms, shared_ms + clock_step_ms);
        measured.memory_kb = reply.peak_kb;
        measured.output = capture.text();
        if (has_died) throw_unless_case_killed_it(measured);
        return measured;
    }

    void throw_unless_case_killed_it(const Measurement& death) const {
        const std::string how =
            death.signal != 0 ? strsignal(death.signal) : "exit code " + std::to_string(death.exit_code);
        if (mailbox_->record.pid == 0) throw FailedStart{how + "\n" + death.output};
        if (death.stop == Stop::None && !service_.crash_sign.empty() &&
            contains(death.output, service_.crash_sign))
            throw Error(service_.title + " crashed\n" + death.output);
    }

    const Service& service_;
    Limits limits_;
    TempFolder folder_;  // files that a case writes land here, not in the workspace
    Pipe requests_ = make_pipe(Reads::Block);
    Pipe replies_ = make_pipe(Reads::DoNotBlock);
    Pipe output_ = make_pipe(Reads::DoNotBlock);
    Descriptor memory_ = make_shared_memory(sizeof(Mailbox));
    MappedMailbox mailbox_ = map_mailbox(memory_);
    Child process_;
    bool has_started_ = false;
    pid_t pid_ = 0;                           // as in its last reply
    std::optional<platform::Sample> before_;  // this case, of a server that shares its process
};

CaseRunner::CaseRunner(Service service, const Limits& limits)
    : service_(std::move(service)), limits_(limits) {}

CaseRunner::~CaseRunner() = default;

Outcome CaseRunner::run(std::string_view input, double time_s) {
    for (int starts = 1;; ++starts) {
        if (server_ && server_->is_spent()) server_.reset();
        if (!server_) server_ = std::make_unique<Server>(service_, limits_);
        try {
            return server_->run(input, time_s);
        } catch (const FailedStart& failure) {
            server_.reset();
            // The kernel kills a program whose globals it cannot map. Nothing else is the solution's fault.
            const std::int64_t globals = platform::static_bytes_of(service_.launch.words[0].c_str());
            if (service_.resident_mb == 0 && globals > std::int64_t{limits_.memory_mb} << 20)
                return {{.ending = protocol::Ending::StaticData, .amount = globals}, {}};
            if (limits_.sanitized && !failure.hung && starts < sanitized_starts) continue;
            constexpr std::size_t shown = 600;
            throw Error(service_.title + " did not start: " +
                        std::string(scan::trim_end(without_middle(failure.account, shown))));
        }
    }
}

}  // namespace tckit
