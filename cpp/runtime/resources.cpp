#include "runtime/resources.hpp"

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <optional>
#include <thread>
#include <vector>

#ifdef _WIN32
#include <windows.h>
#else
#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace pycsamp {
namespace {

using Text = std::string;

// Empty if there is no such file. C++ streams are avoided: they can take the lock of the global
// locale, which a forked child may inherit closed.
Text read_file(const Text& path) {
  const auto close = [](std::FILE* file) { std::fclose(file); };
  const std::unique_ptr<std::FILE, decltype(close)> file(std::fopen(path.c_str(), "r"), close);
  Text text;
  char block[4096];
  while (const std::size_t count = file ? std::fread(block, 1, sizeof block, file.get()) : 0) {
    text.append(block, count);
  }
  return text;
}

std::vector<Text> split(const Text& text, char separator) {
  std::vector<Text> pieces;
  for (std::size_t first = 0, end; first < text.size(); first = end + 1) {
    end = std::min(text.find(separator, first), text.size());
    pieces.push_back(text.substr(first, end - first));
  }
  return pieces;
}

bool lists(const Text& names, const Text& name) {
  return ("," + names + ",").find("," + name + ",") != Text::npos;
}

// The number after `key` at the start of a line. "max" and -1, which mean no limit, give none.
std::optional<double> number(const Text& text, const Text& key = "") {
  const std::size_t place = ("\n" + text).find("\n" + key);
  if (place == Text::npos) return {};
  const char* start = text.c_str() + place + key.size();
  char* end;
  const long long value = std::strtoll(start, &end, 10);
  if (end == start || value < 0) return {};
  return static_cast<double>(value);
}

struct Cgroups {
  bool version_2 = true;
  std::vector<Text> folders;  // Of our cgroup and its visible ancestors, whose limits all apply.
};

Cgroups cgroups_of(const Text& controller, const Text& root) {
  Cgroups found;
  Text own;
  // Each line is "number:controllers:path". Version 2 has the controllers that no line names.
  for (const Text& line : split(read_file(root + "/proc/self/cgroup"), '\n')) {
    const std::size_t first = line.find(':') + 1, end = line.find(':', first);
    const Text controllers = line.substr(first, end - first);
    if (lists(controllers, controller)) {
      found.version_2 = false, own = line.substr(end + 1);
    } else if (controllers.empty() && found.version_2) {
      own = line.substr(end + 1);
    }
  }
  // Each line is "id parent device subtree mount-point ... - type source options".
  for (const Text& line : split(read_file(root + "/proc/self/mountinfo"), '\n')) {
    if (line.find(found.version_2 ? " - cgroup2 " : " - cgroup ") == Text::npos) continue;
    const std::vector<Text> fields = split(line, ' ');
    if (fields.size() < 5 || !(found.version_2 || lists(fields.back(), controller))) continue;
    // A container mounts only its own subtree.
    const Text subtree = fields[3] == "/" ? "" : fields[3];
    if ((own + "/").rfind(subtree + "/", 0) != 0) continue;
    found.folders = {root + fields[4] + "/"};
    for (const Text& name : split(own.substr(subtree.size()), '/')) {
      if (!name.empty()) found.folders.push_back(found.folders.back() + name + "/");
    }
  }
  return found;
}

double physical_memory() {
#ifdef _WIN32
  MEMORYSTATUSEX status{sizeof status};
  GlobalMemoryStatusEx(&status);
  return static_cast<double>(status.ullTotalPhys);
#else
  return static_cast<double>(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGESIZE);
#endif
}

}  // namespace

int available_cores(const Text& root) {
  double cores = std::thread::hardware_concurrency();
#ifdef __linux__
  if (cpu_set_t set; sched_getaffinity(0, sizeof set, &set) == 0) cores = CPU_COUNT(&set);
#endif
  const auto [version_2, folders] = cgroups_of("cpu", root);
  for (const Text& folder : folders) {
    // Version 2 has "quota period" in one file.
    const Text text = read_file(folder + (version_2 ? "cpu.max" : "cpu.cfs_quota_us"));
    const auto quota = number(text);
    const auto period = number(version_2 ? text.substr(text.find(' ') + 1)
                                         : read_file(folder + "cpu.cfs_period_us"));
    if (quota && period) cores = std::min(cores, std::ceil(*quota / *period));
  }
  return static_cast<int>(std::max(cores, 1.0));
}

std::int64_t available_memory(const Text& root) {
  constexpr double kKibibyte = 1024;
  const auto unused = number(read_file(root + "/proc/meminfo"), "MemAvailable:");
  double bytes = unused ? *unused * kKibibyte : physical_memory();

  const auto [version_2, folders] = cgroups_of("memory", root);
  for (const Text& folder : folders) {
    const auto limit =
        number(read_file(folder + (version_2 ? "memory.max" : "memory.limit_in_bytes")));
    if (!limit) continue;
    const Text usage = read_file(folder + (version_2 ? "memory.current" : "memory.usage_in_bytes"));
    const double room = *limit - number(usage).value_or(0);
    if (room >= bytes) continue;
    // Cached files count as used, but the kernel drops them before it enforces the limit.
    const Text statistics = read_file(folder + "memory.stat"), prefix = version_2 ? "" : "total_";
    const double cached = number(statistics, prefix + "active_file ").value_or(0) +
                          number(statistics, prefix + "inactive_file ").value_or(0);
    bytes = std::min(bytes, room + cached);
  }
#ifdef __linux__
  for (const auto& [resource, key] : {std::pair(RLIMIT_AS, "VmSize:"), {RLIMIT_DATA, "VmData:"}}) {
    rlimit limit;
    if (getrlimit(resource, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY) continue;
    const double used = number(read_file(root + "/proc/self/status"), key).value_or(0) * kKibibyte;
    bytes = std::min(bytes, limit.rlim_cur - used);
  }
#endif
  return static_cast<std::int64_t>(std::max(bytes, 0.0));
}

}  // namespace pycsamp
