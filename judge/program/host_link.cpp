#include "program/host_link.h"

#include <fcntl.h>
#include <poll.h>

#include <cstring>

#include "base/error.h"
#include "process/interrupt.h"
#include "program/wire.h"

namespace tckit {

// We keep the reading end of the requests open too, so that writing to a dead host raises no SIGPIPE.
HostLink::HostLink(Launch launch) : process_(connected(std::move(launch))) {
    replies_.theirs = Descriptor();
}

Launch HostLink::connected(Launch launch) const {
    fcntl(requests_.ours.get(), F_SETFL, 0);
    fcntl(requests_.theirs.get(), F_SETFL, O_NONBLOCK);
    const int output = output_.theirs.get();
    launch.descriptors = {-1, output, output, requests_.ours.get(), replies_.theirs.get()};
    return launch;
}

void HostLink::send(std::string_view input) {
    const auto size = static_cast<std::uint32_t>(input.size());
    outgoing_.assign(reinterpret_cast<const char*>(&size), sizeof size).append(input);
    sent_ = 0;
}

std::optional<HostLink::Message> HostLink::take_message() {
    std::uint32_t size = 0;
    if (incoming_.size() < sizeof size) return std::nullopt;
    std::memcpy(&size, incoming_.data(), sizeof size);
    if (incoming_.size() - sizeof size < size) return std::nullopt;
    std::optional<Arguments> parts = decoded(std::string_view(incoming_).substr(sizeof size, size),
                                             {{Scalar::Long, 1}, {Scalar::String, 1}});
    if (!parts || (*parts)[0].size() == 0) throw Error("the harness sent a damaged message");
    incoming_.erase(0, sizeof size + size);
    return Message{std::move((*parts)[0].integers()), std::move((*parts)[1].strings())};
}

std::optional<HostLink::Message> HostLink::next(int wait_ms) {
    throw_if_interrupted();
    if (std::optional<Message> message = take_message()) return message;
    pollfd waited[] = {{replies_.ours.get(), POLLIN, 0},
                       {output_.ours.get(), POLLIN, 0},
                       {sent_ < outgoing_.size() ? requests_.theirs.get() : -1, POLLOUT, 0}};
    poll(waited, 3, wait_ms);
    if (waited[2].revents != 0) {
        const ssize_t count = write(requests_.theirs.get(), &outgoing_[sent_], outgoing_.size() - sent_);
        sent_ += count > 0 ? static_cast<std::size_t>(count) : 0;
    }
    if (waited[1].revents != 0) capture_.read_from(output_.ours.get());
    if (waited[0].revents == 0) return std::nullopt;
    char bytes[1 << 16];
    const ssize_t count = read(replies_.ours.get(), bytes, sizeof bytes);
    closed_ = count == 0;
    if (count > 0) incoming_.append(bytes, static_cast<std::size_t>(count));
    return take_message();
}

std::string HostLink::take_output() {
    capture_.drain(output_.ours.get());
    return std::exchange(capture_, Capture(kept_output)).text();
}

void HostLink::dismiss() {
    requests_.theirs = Descriptor();
    replies_.ours = Descriptor();
    process_.wait_at_most(0.5);
}

}  // namespace tckit
