//go:build unix

package browser

const (
	// watchDatagrams counts the datagrams that have gone by WebRTC, each way, since the last one by WebSocket.
	watchDatagrams = `datagrams = { up: 0, down: 0 };
		for (const kind of [WebSocket, RTCDataChannel]) {
			const send = kind.prototype.send, watched = new WeakSet();
			const count = (way, data) => {
				if (kind == RTCDataChannel) datagrams[way]++;
				else if (new Uint8Array(data)[0] == 0) datagrams[way] = 0;
			};
			kind.prototype.send = function (data) {
				if (!watched.has(this)) this.addEventListener('message', (event) => count('down', event.data));
				watched.add(this);
				count('up', data);
				send.call(this, data);
			};
		}; `
	datagramsGoByWebRTC = "datagrams.up > 3 && datagrams.down > 3"
)
