/* What differs with the user's own system, known by the browser's user agent. */

const SYSTEMS = [
    { agent: /Windows/, port: 'COM3', advice: 'Device Manager lists your own port, under Ports.' },
    {
        agent: /Macintosh/,
        port: '/dev/cu.usbmodem*',
        advice: 'A Nano, or a clone with a CH340 chip, is on /dev/cu.usbserial* instead.',
    },
];
const LINUX = {
    port: '/dev/ttyACM0',
    advice: 'A Nano, or a clone with a CH340 chip, is on /dev/ttyUSB0 instead.',
};

/** An Uno's usual port, and how to find another board's. */
export function usualPort(userAgent: string): { port: string; advice: string } {
    return SYSTEMS.find(({ agent }) => agent.test(userAgent)) ?? LINUX;
}

export function isAndroid(userAgent: string): boolean {
    return userAgent.includes('Android');
}
