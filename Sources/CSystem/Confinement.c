// What a child does to itself, so that it cannot outlive its parent or exhaust the machine.
#include "CSystem.h"

#include <errno.h>
#include <pthread.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <sys/resource.h>
#include <unistd.h>

enum { own_group = 0 };

static void *watch_lifeline(void *argument) {
  int lifeline = (int)(intptr_t)argument;

  // SIGQUIT asks where the process is, so it must reach the thread that is doing the work.
  sigset_t quit;
  sigemptyset(&quit);
  sigaddset(&quit, SIGQUIT);
  pthread_sigmask(SIG_BLOCK, &quit, NULL);

  // Nothing is ever written, so the read returns when the parent's end closes.
  char byte;
  while (read(lifeline, &byte, 1) < 0 && errno == EINTR) continue;

  kill(own_group, SIGKILL);
  return NULL;
}

void cvsh_follow_parent(int lifeline) {
  // A process that does not lead its group would take others with it.
  if (getpgrp() != getpid()) return;

  pthread_t thread;
  pthread_create(&thread, NULL, watch_lifeline, (void *)(intptr_t)lifeline);
}

void cvsh_confine(unsigned long long memory_bytes) {
  // What is still in a buffer is lost in a crash.
  setvbuf(stdout, NULL, _IONBF, 0);

  struct rlimit no_core_dump = {.rlim_cur = 0, .rlim_max = 0};
  setrlimit(RLIMIT_CORE, &no_core_dump);

  struct rlimit memory;
  if (getrlimit(RLIMIT_DATA, &memory) == 0 && memory.rlim_cur > memory_bytes) {
    memory.rlim_cur = memory_bytes;
    setrlimit(RLIMIT_DATA, &memory);
  }
}
