/* Preloaded where the kernel has no /dev/udmabuf: the virtual camera's buffers stay plain shared memory. */

#define _GNU_SOURCE
#include <linux/dma-buf.h>
#include <linux/udmabuf.h>
#include <stdarg.h>
#include <sys/syscall.h>
#include <unistd.h>

int ioctl(int fd, unsigned long request, ...)
{
    va_list rest;
    va_start(rest, request);
    void *argument = va_arg(rest, void *);
    va_end(rest);

    if (request == UDMABUF_CREATE)
        return dup(((struct udmabuf_create *)argument)->memfd);
    if (request == DMA_BUF_IOCTL_SYNC)
        return 0;
    return syscall(SYS_ioctl, fd, request, argument);
}
