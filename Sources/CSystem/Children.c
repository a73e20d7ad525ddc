// Starts and ends child processes.
#include "Children.h"
#include "CSystem.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

enum { child_limit = 16, descriptor_limit = 8 };
enum { empty_slot = 0 };

/// The living children. It is a fixed array, because a signal handler reads it.
static volatile pid_t children[child_limit];

static void replace_child(pid_t old_child, pid_t new_child) {
  for (int i = 0; i < child_limit; i++) {
    if (children[i] == old_child) {
      children[i] = new_child;
      return;
    }
  }
}

static void kill_group(pid_t leader) {
  kill(-leader, SIGKILL);
}

void cvsh_end_children(void) {
  for (int i = 0; i < child_limit; i++) {
    if (children[i] != empty_slot) kill_group(children[i]);
  }
}

/// Gives the child a group of its own, with no signal ignored or blocked.
static void isolate(posix_spawnattr_t *attributes) {
  sigset_t all_signals;
  sigfillset(&all_signals);
  posix_spawnattr_setsigdefault(attributes, &all_signals);

  sigset_t no_signals;
  sigemptyset(&no_signals);
  posix_spawnattr_setsigmask(attributes, &no_signals);

  short flags = POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK;
  posix_spawnattr_setflags(attributes, flags);
}

pid_t cvsh_spawn(char *const *arguments, char *const *environment,
                 const int *descriptors, int descriptor_count) {
  if (descriptor_count > descriptor_limit) descriptor_count = descriptor_limit;

  // Each goes by way of a high number, because one may already stand where another is wanted.
  int copies[descriptor_limit];
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (int i = 0; i < descriptor_count; i++) {
    copies[i] = fcntl(descriptors[i], F_DUPFD_CLOEXEC, descriptor_limit);
    posix_spawn_file_actions_adddup2(&actions, copies[i], i);
  }

  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  isolate(&attributes);

  pid_t child = -1;
  int error = posix_spawn(&child, arguments[0], &actions, &attributes, arguments, environment);

  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  for (int i = 0; i < descriptor_count; i++) {
    close(copies[i]);
  }

  if (error) {
    errno = error;
    return -1;
  }
  replace_child(empty_slot, child);
  return child;
}

bool cvsh_has_ended(pid_t child) {
  siginfo_t info = {0};
  if (waitid(P_PID, (id_t)child, &info, WEXITED | WNOHANG | WNOWAIT) != 0) return true;
  return info.si_pid != 0;
}

int cvsh_reap(pid_t child) {
  kill_group(child);

  int status = 0;
  while (waitpid(child, &status, 0) < 0 && errno == EINTR) continue;

  replace_child(child, empty_slot);
  return WIFSIGNALED(status) ? -WTERMSIG(status) : WEXITSTATUS(status);
}
