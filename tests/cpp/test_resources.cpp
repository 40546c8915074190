#include <doctest.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <map>
#include <random>

#include "runtime/resources.hpp"

using namespace pycsamp;

namespace {

// A folder that stands for the root of a machine with 8 MiB to spare.
struct Machine {
  const std::string root =
      (std::filesystem::temp_directory_path() / std::to_string(std::random_device()())).string();

  Machine() { write({{"/proc/meminfo", "MemTotal: 9999 kB\nMemAvailable:    8192 kB\n"}}); }
  ~Machine() { std::filesystem::remove_all(root); }

  void write(const std::map<std::string, std::string>& files) const {
    for (const auto& [path, text] : files) {
      std::filesystem::create_directories(std::filesystem::path(root + path).parent_path());
      std::ofstream(root + path) << text;
    }
  }
};

}  // namespace

TEST_CASE_FIXTURE(Machine, "the tightest limit among the ancestors of a version 2 cgroup applies") {
  const int cores = available_cores(root);
  write({{"/proc/self/cgroup", "0::/jobs/ours\n"},
         {"/proc/self/mountinfo", "30 24 0:26 / /groups rw shared:4 - cgroup2 cgroup2 rw\n"},
         {"/groups/jobs/ours/cpu.max", "max 100000\n"},
         {"/groups/jobs/ours/memory.max", "max\n"}});
  CHECK(available_cores(root) == cores);
  CHECK(available_memory(root) == 8 << 20);

  write({{"/groups/jobs/ours/cpu.max", "150000 100000\n"}});
  CHECK(available_cores(root) == std::min(cores, 2));

  write({{"/groups/jobs/cpu.max", "50000 100000\n"},
         {"/groups/jobs/memory.max", "5000\n"},
         {"/groups/jobs/memory.current", "4000\n"},
         {"/groups/jobs/memory.stat", "anon 3700\ninactive_file 200\nactive_file 100\n"}});
  CHECK(available_cores(root) == 1);
  CHECK(available_memory(root) == 1300);
}

TEST_CASE_FIXTURE(Machine, "the limits of a container in version 1 cgroups apply") {
  const int cores = available_cores(root);
  write({{"/proc/self/cgroup", "4:memory:/box\n3:cpu,cpuacct:/box\n2:cpuset:/\n0::/\n"},
         {"/proc/self/mountinfo",
          "37 36 0:33 /box /cpu rw - cgroup cgroup rw,cpu,cpuacct\n"
          "38 36 0:34 / /cpuset rw - cgroup cgroup rw,cpuset\n"
          "39 36 0:35 /box /memory rw - cgroup cgroup rw,memory\n"
          "40 36 0:36 / /unified rw - cgroup2 cgroup2 rw\n"},
         {"/cpu/cpu.cfs_quota_us", "-1\n"},
         {"/cpu/cpu.cfs_period_us", "100000\n"},
         {"/memory/memory.limit_in_bytes", "9223372036854771712\n"},
         {"/memory/memory.usage_in_bytes", "4000\n"},
         {"/memory/memory.stat", "inactive_file 1\ntotal_inactive_file 200\n"}});
  CHECK(available_cores(root) == cores);
  CHECK(available_memory(root) == 8 << 20);

  write({{"/cpu/cpu.cfs_quota_us", "100000\n"}, {"/memory/memory.limit_in_bytes", "5000\n"}});
  CHECK(available_cores(root) == 1);
  CHECK(available_memory(root) == 1200);
}
