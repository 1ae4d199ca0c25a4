// Made by scripts/page.py. Don't edit it. It holds Preact (MIT licence) and htm (Apache 2.0): see vendor/.
var Q,f,Re,D,Pe,ge,vn,G={},Le=[],gn=/acit|ex(?:s|g|n|p|$)|rph|grid|ows|mnc|ntw|ine[ch]|zoo|^ord|itera/i;function S(e,n){for(var t in n)e[t]=n[t];return e}function De(e){var n=e.parentNode;n&&n.removeChild(e)}function Be(e,n,t){var s,a,o,i={};for(o in n)o=="key"?s=n[o]:o=="ref"?a=n[o]:i[o]=n[o];if(arguments.length>2&&(i.children=arguments.length>3?Q.call(arguments,2):t),typeof e=="function"&&e.defaultProps!=null)for(o in e.defaultProps)i[o]===void 0&&(i[o]=e.defaultProps[o]);return V(e,i,s,a,null)}function V(e,n,t,s,a){var o={type:e,props:n,key:t,ref:s,__k:null,__:null,__b:0,__e:null,__d:void 0,__c:null,__h:null,constructor:void 0,__v:a??++Re};return f.vnode!=null&&f.vnode(o),o}function X(e){return e.children}function U(e,n){this.props=e,this.context=n}function R(e,n){if(n==null)return e.__?R(e.__,e.__.__k.indexOf(e)+1):null;for(var t;n<e.__k.length;n++)if((t=e.__k[n])!=null&&t.__e!=null)return t.__e;return typeof e.type=="function"?R(e):null}function ze(e){var n,t;if((e=e.__)!=null&&e.__c!=null){for(e.__e=e.__c.base=null,n=0;n<e.__k.length;n++)if((t=e.__k[n])!=null&&t.__e!=null){e.__e=e.__c.base=t.__e;break}return ze(e)}}function be(e){(!e.__d&&(e.__d=!0)&&D.push(e)&&!J.__r++||ge!==f.debounceRendering)&&((ge=f.debounceRendering)||Pe)(J)}function J(){for(var e;J.__r=D.length;)e=D.sort(function(n,t){return n.__v.__b-t.__v.__b}),D=[],e.some(function(n){var t,s,a,o,i,c;n.__d&&(i=(o=(t=n).__v).__e,(c=t.__P)&&(s=[],(a=S({},o)).__v=o.__v+1,de(c,o,a,t.__n,c.ownerSVGElement!==void 0,o.__h!=null?[i]:null,s,i??R(o),o.__h),Fe(s,o),o.__e!=i&&ze(o)))})}function Ie(e,n,t,s,a,o,i,c,u,d){var r,_,p,h,m,x,g,v=s&&s.__k||Le,y=v.length;for(t.__k=[],r=0;r<n.length;r++)if((h=t.__k[r]=(h=n[r])==null||typeof h=="boolean"?null:typeof h=="string"||typeof h=="number"||typeof h=="bigint"?V(null,h,null,null,h):Array.isArray(h)?V(X,{children:h},null,null,null):h.__b>0?V(h.type,h.props,h.key,null,h.__v):h)!=null){if(h.__=t,h.__b=t.__b+1,(p=v[r])===null||p&&h.key==p.key&&h.type===p.type)v[r]=void 0;else for(_=0;_<y;_++){if((p=v[_])&&h.key==p.key&&h.type===p.type){v[_]=void 0;break}p=null}de(e,h,p=p||G,a,o,i,c,u,d),m=h.__e,(_=h.ref)&&p.ref!=_&&(g||(g=[]),p.ref&&g.push(p.ref,null,h),g.push(_,h.__c||m,h)),m!=null?(x==null&&(x=m),typeof h.type=="function"&&h.__k!=null&&h.__k===p.__k?h.__d=u=Ne(h,u,e):u=Oe(e,h,p,v,m,u),d||t.type!=="option"?typeof t.type=="function"&&(t.__d=u):e.value=""):u&&p.__e==u&&u.parentNode!=e&&(u=R(p))}for(t.__e=x,r=y;r--;)v[r]!=null&&(typeof t.type=="function"&&v[r].__e!=null&&v[r].__e==t.__d&&(t.__d=R(s,r+1)),qe(v[r],v[r]));if(g)for(r=0;r<g.length;r++)We(g[r],g[++r],g[++r])}function Ne(e,n,t){var s,a;for(s=0;s<e.__k.length;s++)(a=e.__k[s])&&(a.__=e,n=typeof a.type=="function"?Ne(a,n,t):Oe(t,a,a,e.__k,a.__e,n));return n}function Oe(e,n,t,s,a,o){var i,c,u;if(n.__d!==void 0)i=n.__d,n.__d=void 0;else if(t==null||a!=o||a.parentNode==null)e:if(o==null||o.parentNode!==e)e.appendChild(a),i=null;else{for(c=o,u=0;(c=c.nextSibling)&&u<s.length;u+=2)if(c==a)break e;e.insertBefore(a,o),i=o}return i!==void 0?i:a.nextSibling}function ye(e,n,t){n[0]==="-"?e.setProperty(n,t):e[n]=t==null?"":typeof t!="number"||gn.test(n)?t:t+"px"}function q(e,n,t,s,a){var o;e:if(n==="style")if(typeof t=="string")e.style.cssText=t;else{if(typeof s=="string"&&(e.style.cssText=s=""),s)for(n in s)t&&n in t||ye(e.style,n,"");if(t)for(n in t)s&&t[n]===s[n]||ye(e.style,n,t[n])}else if(n[0]==="o"&&n[1]==="n")o=n!==(n=n.replace(/Capture$/,"")),n=n.toLowerCase()in e?n.toLowerCase().slice(2):n.slice(2),e.l||(e.l={}),e.l[n+o]=t,t?s||e.addEventListener(n,o?xe:ke,o):e.removeEventListener(n,o?xe:ke,o);else if(n!=="dangerouslySetInnerHTML"){if(a)n=n.replace(/xlink[H:h]/,"h").replace(/sName$/,"s");else if(n!=="href"&&n!=="list"&&n!=="form"&&n!=="tabIndex"&&n!=="download"&&n in e)try{e[n]=t??"";break e}catch{}typeof t=="function"||(t!=null&&(t!==!1||n[0]==="a"&&n[1]==="r")?e.setAttribute(n,t):e.removeAttribute(n))}}function ke(e){this.l[e.type+!1](f.event?f.event(e):e)}function xe(e){this.l[e.type+!0](f.event?f.event(e):e)}function de(e,n,t,s,a,o,i,c,u){var d,r,_,p,h,m,x,g,v,y,b,$=n.type;if(n.constructor!==void 0)return null;t.__h!=null&&(u=t.__h,c=n.__e=t.__e,n.__h=null,o=[c]),(d=f.__b)&&d(n);try{e:if(typeof $=="function"){if(g=n.props,v=(d=$.contextType)&&s[d.__c],y=d?v?v.props.value:d.__:s,t.__c?x=(r=n.__c=t.__c).__=r.__E:("prototype"in $&&$.prototype.render?n.__c=r=new $(g,y):(n.__c=r=new U(g,y),r.constructor=$,r.render=yn),v&&v.sub(r),r.props=g,r.state||(r.state={}),r.context=y,r.__n=s,_=r.__d=!0,r.__h=[]),r.__s==null&&(r.__s=r.state),$.getDerivedStateFromProps!=null&&(r.__s==r.state&&(r.__s=S({},r.__s)),S(r.__s,$.getDerivedStateFromProps(g,r.__s))),p=r.props,h=r.state,_)$.getDerivedStateFromProps==null&&r.componentWillMount!=null&&r.componentWillMount(),r.componentDidMount!=null&&r.__h.push(r.componentDidMount);else{if($.getDerivedStateFromProps==null&&g!==p&&r.componentWillReceiveProps!=null&&r.componentWillReceiveProps(g,y),!r.__e&&r.shouldComponentUpdate!=null&&r.shouldComponentUpdate(g,r.__s,y)===!1||n.__v===t.__v){r.props=g,r.state=r.__s,n.__v!==t.__v&&(r.__d=!1),r.__v=n,n.__e=t.__e,n.__k=t.__k,n.__k.forEach(function(C){C&&(C.__=n)}),r.__h.length&&i.push(r);break e}r.componentWillUpdate!=null&&r.componentWillUpdate(g,r.__s,y),r.componentDidUpdate!=null&&r.__h.push(function(){r.componentDidUpdate(p,h,m)})}r.context=y,r.props=g,r.state=r.__s,(d=f.__r)&&d(n),r.__d=!1,r.__v=n,r.__P=e,d=r.render(r.props,r.state,r.context),r.state=r.__s,r.getChildContext!=null&&(s=S(S({},s),r.getChildContext())),_||r.getSnapshotBeforeUpdate==null||(m=r.getSnapshotBeforeUpdate(p,h)),b=d!=null&&d.type===X&&d.key==null?d.props.children:d,Ie(e,Array.isArray(b)?b:[b],n,t,s,a,o,i,c,u),r.base=n.__e,n.__h=null,r.__h.length&&i.push(r),x&&(r.__E=r.__=null),r.__e=!1}else o==null&&n.__v===t.__v?(n.__k=t.__k,n.__e=t.__e):n.__e=bn(t.__e,n,t,s,a,o,i,u);(d=f.diffed)&&d(n)}catch(C){n.__v=null,(u||o!=null)&&(n.__e=c,n.__h=!!u,o[o.indexOf(c)]=null),f.__e(C,n,t)}}function Fe(e,n){f.__c&&f.__c(n,e),e.some(function(t){try{e=t.__h,t.__h=[],e.some(function(s){s.call(t)})}catch(s){f.__e(s,t.__v)}})}function bn(e,n,t,s,a,o,i,c){var u,d,r,_=t.props,p=n.props,h=n.type,m=0;if(h==="svg"&&(a=!0),o!=null){for(;m<o.length;m++)if((u=o[m])&&(u===e||(h?u.localName==h:u.nodeType==3))){e=u,o[m]=null;break}}if(e==null){if(h===null)return document.createTextNode(p);e=a?document.createElementNS("http://www.w3.org/2000/svg",h):document.createElement(h,p.is&&p),o=null,c=!1}if(h===null)_===p||c&&e.data===p||(e.data=p);else{if(o=o&&Q.call(e.childNodes),d=(_=t.props||G).dangerouslySetInnerHTML,r=p.dangerouslySetInnerHTML,!c){if(o!=null)for(_={},m=0;m<e.attributes.length;m++)_[e.attributes[m].name]=e.attributes[m].value;(r||d)&&(r&&(d&&r.__html==d.__html||r.__html===e.innerHTML)||(e.innerHTML=r&&r.__html||""))}if((function(x,g,v,y,b){var $;for($ in v)$==="children"||$==="key"||$ in g||q(x,$,null,v[$],y);for($ in g)b&&typeof g[$]!="function"||$==="children"||$==="key"||$==="value"||$==="checked"||v[$]===g[$]||q(x,$,g[$],v[$],y)})(e,p,_,a,c),r)n.__k=[];else if(m=n.props.children,Ie(e,Array.isArray(m)?m:[m],n,t,s,a&&h!=="foreignObject",o,i,o?o[0]:t.__k&&R(t,0),c),o!=null)for(m=o.length;m--;)o[m]!=null&&De(o[m]);c||("value"in p&&(m=p.value)!==void 0&&(m!==e.value||h==="progress"&&!m)&&q(e,"value",m,_.value,!1),"checked"in p&&(m=p.checked)!==void 0&&m!==e.checked&&q(e,"checked",m,_.checked,!1))}return e}function We(e,n,t){try{typeof e=="function"?e(n):e.current=n}catch(s){f.__e(s,t)}}function qe(e,n,t){var s,a;if(f.unmount&&f.unmount(e),(s=e.ref)&&(s.current&&s.current!==e.__e||We(s,null,n)),(s=e.__c)!=null){if(s.componentWillUnmount)try{s.componentWillUnmount()}catch(o){f.__e(o,n)}s.base=s.__P=null}if(s=e.__k)for(a=0;a<s.length;a++)s[a]&&qe(s[a],n,typeof e.type!="function");t||e.__e==null||De(e.__e),e.__e=e.__d=void 0}function yn(e,n,t){return this.constructor(e,t)}function Y(e,n,t){var s,a,o;f.__&&f.__(e,n),a=(s=typeof t=="function")?null:t&&t.__k||n.__k,o=[],de(n,e=(!s&&t||n).__k=Be(X,null,[e]),a||G,G,n.ownerSVGElement!==void 0,!s&&t?[t]:a?null:n.firstChild?Q.call(n.childNodes):null,o,!s&&t?t:a?a.__e:n.firstChild,s),Fe(o,e)}Q=Le.slice,f={__e:function(e,n){for(var t,s,a;n=n.__;)if((t=n.__c)&&!t.__)try{if((s=t.constructor)&&s.getDerivedStateFromError!=null&&(t.setState(s.getDerivedStateFromError(e)),a=t.__d),t.componentDidCatch!=null&&(t.componentDidCatch(e),a=t.__d),a)return t.__E=t}catch(o){e=o}throw e}},Re=0,U.prototype.setState=function(e,n){var t;t=this.__s!=null&&this.__s!==this.state?this.__s:this.__s=S({},this.state),typeof e=="function"&&(e=e(S({},t),this.props)),e&&S(t,e),e!=null&&this.__v&&(n&&this.__h.push(n),be(this))},U.prototype.forceUpdate=function(e){this.__v&&(this.__e=!0,e&&this.__h.push(e),be(this))},U.prototype.render=X,D=[],Pe=typeof Promise=="function"?Promise.prototype.then.bind(Promise.resolve()):setTimeout,J.__r=0,vn=0;var B,M,we,K=0,ue=[],Me=f.__b,Ce=f.__r,Se=f.diffed,Te=f.__c,Ee=f.unmount;function Z(e,n){f.__h&&f.__h(M,e,K||n),K=0;var t=M.__H||(M.__H={__:[],__h:[]});return e>=t.__.length&&t.__.push({}),t.__[e]}function H(e){return K=1,kn(Ve,e)}function kn(e,n,t){var s=Z(B++,2);return s.t=e,s.__c||(s.__=[t?t(n):Ve(void 0,n),function(a){var o=s.t(s.__[0],a);s.__[0]!==o&&(s.__=[o,s.__[1]],s.__c.setState({}))}],s.__c=M),s.__}function ee(e,n){var t=Z(B++,3);!f.__s&&he(t.__H,n)&&(t.__=e,t.__H=n,M.__H.__h.push(t))}function T(e,n){var t=Z(B++,4);!f.__s&&he(t.__H,n)&&(t.__=e,t.__H=n,M.__h.push(t))}function z(e){return K=5,xn(function(){return{current:e}},[])}function xn(e,n){var t=Z(B++,7);return he(t.__H,n)&&(t.__=e(),t.__H=n,t.__h=e),t.__}function wn(){ue.forEach(function(e){if(e.__P)try{e.__H.__h.forEach(j),e.__H.__h.forEach(pe),e.__H.__h=[]}catch(n){e.__H.__h=[],f.__e(n,e.__v)}}),ue=[]}f.__b=function(e){M=null,Me&&Me(e)},f.__r=function(e){Ce&&Ce(e),B=0;var n=(M=e.__c).__H;n&&(n.__h.forEach(j),n.__h.forEach(pe),n.__h=[])},f.diffed=function(e){Se&&Se(e);var n=e.__c;n&&n.__H&&n.__H.__h.length&&(ue.push(n)!==1&&we===f.requestAnimationFrame||((we=f.requestAnimationFrame)||function(t){var s,a=function(){clearTimeout(o),He&&cancelAnimationFrame(s),setTimeout(t)},o=setTimeout(a,100);He&&(s=requestAnimationFrame(a))})(wn)),M=void 0},f.__c=function(e,n){n.some(function(t){try{t.__h.forEach(j),t.__h=t.__h.filter(function(s){return!s.__||pe(s)})}catch(s){n.some(function(a){a.__h&&(a.__h=[])}),n=[],f.__e(s,t.__v)}}),Te&&Te(e,n)},f.unmount=function(e){Ee&&Ee(e);var n=e.__c;if(n&&n.__H)try{n.__H.__.forEach(j)}catch(t){f.__e(t,n.__v)}};var He=typeof requestAnimationFrame=="function";function j(e){var n=M;typeof e.__c=="function"&&e.__c(),M=n}function pe(e){var n=M;e.__c=e.__(),M=n}function he(e,n){return!e||e.length!==n.length||n.some(function(t,s){return t!==e[s]})}function Ve(e,n){return typeof n=="function"?n(e):n}var Ue=function(e,n,t,s){var a;n[0]=0;for(var o=1;o<n.length;o++){var i=n[o++],c=n[o]?(n[0]|=i?1:2,t[n[o++]]):n[++o];i===3?s[0]=c:i===4?s[1]=Object.assign(s[1]||{},c):i===5?(s[1]=s[1]||{})[n[++o]]=c:i===6?s[1][n[++o]]+=c+"":i?(a=e.apply(c,Ue(e,c,t,["",null])),s.push(a),c[0]?n[0]|=2:(n[o-2]=0,n[o]=a)):s.push(c)}return s},Ae=new Map,l=function(e){var n=Ae.get(this);return n||(n=new Map,Ae.set(this,n)),(n=Ue(this,n.get(e)||(n.set(e,n=(function(t){for(var s,a,o=1,i="",c="",u=[0],d=function(p){o===1&&(p||(i=i.replace(/^\s*\n\s*|\s*\n\s*$/g,"")))?u.push(0,p,i):o===3&&(p||i)?(u.push(3,p,i),o=2):o===2&&i==="..."&&p?u.push(4,p,0):o===2&&i&&!p?u.push(5,0,!0,i):o>=5&&((i||!p&&o===5)&&(u.push(o,0,i,a),o=6),p&&(u.push(o,p,0,a),o=6)),i=""},r=0;r<t.length;r++){r&&(o===1&&d(),d(r));for(var _=0;_<t[r].length;_++)s=t[r][_],o===1?s==="<"?(d(),u=[u],o=3):i+=s:o===4?i==="--"&&s===">"?(o=1,i=""):i=s+i[0]:c?s===c?c="":i+=s:s==='"'||s==="'"?c=s:s===">"?(d(),o=1):o&&(s==="="?(o=5,a=i,i=""):s==="/"&&(o<5||t[r][_+1]===">")?(d(),o===3&&(u=u[0]),o=u,(u=u[0]).push(2,0,o),o=0):s===" "||s==="	"||s===`
`||s==="\r"?(d(),o=2):i+=s),o===3&&i==="!--"&&(o=4,u=u[0])}return d(),u})(e)),n),arguments,[])).length>1?n:n[0]}.bind(Be);var Mn={shield:"M12 3l7 3v5c0 5-3 8-7 10-4-2-7-5-7-10V6zM9 12l2 2 4-4",warning:"M12 4l9 16H3zM12 10v4M12 17v.1",book:"M12 6c-2-1.5-5-2-8-1.5V18c3-.5 6 0 8 1.5 2-1.5 5-2 8-1.5V4.5c-3-.5-6 0-8 1.5zv13.5",sliders:"M4 7h9M17 7h3M4 17h3M11 17h9M15 5v4M9 15v4",chat:"M4 5h16v11H10l-4 4v-4H4z",phone:"M8 3h8a1 1 0 0 1 1 1v16a1 1 0 0 1-1 1H8a1 1 0 0 1-1-1V4a1 1 0 0 1 1-1zM11 18h2",bot:"M6 8h12a1 1 0 0 1 1 1v9a1 1 0 0 1-1 1H6a1 1 0 0 1-1-1V9a1 1 0 0 1 1-1zM12 8V4M9 12v2M15 12v2",lock:"M6 11h12v9H6zM8 11V8a4 4 0 0 1 8 0v3",close:"M6 6l12 12M18 6L6 18",plus:"M12 5v14M5 12h14",back:"M15 5l-7 7 7 7",forward:"M9 5l7 7-7 7",first:"M18 5l-7 7 7 7M6 5v14",last:"M6 5l7 7-7 7M18 5v14",tick:"M5 13l4 4L19 7",pause:"M9 5v14M15 5v14",clock:"M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16zM12 8v4l3 2",screen:"M4 5h16v11H4zM9 20h6M12 16v4",crown:"M4 18L3 7l5 4 4-6 4 6 5-4-1 11z"},A=(e,n)=>`${e} ${n}${e===1?"":"s"}`,k=(...e)=>e.filter(Boolean).join(" "),je=e=>[e.slice(0,-1).join(", "),...e.slice(-1)].filter(Boolean).join(" and ");function w({name:e}){return l`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${Mn[e]} /></svg>`}function $e({icon:e,label:n,onClick:t,kind:s}){return l`<button class=${k("tool",s)} aria-label=${n} onClick=${t}>
    <${w} name=${e} /><span>${n}</span>
  </button>`}function ne({person:e,name:n,team:t}){let s=t?t.slice(-1):e?.kind==="bot"?l`<${w} name="bot" />`:[...n][0].toUpperCase();return l`<span class=${k("avatar",t&&`team-${t.slice(-1)}`)} aria-hidden="true">${s}</span>`}function E({text:e}){return e.split(/((?:10|[2-9JQKA])[♥♦])/).map((n,t)=>t%2?l`<span class="red-text">${n}</span>`:n)}function te({kind:e,children:n}){let t=z();return T(()=>t.current.focus({preventScroll:!0}),[]),l`<h1 class=${e} ref=${t} tabindex="-1">${n}</h1>`}function se({title:e,onClose:n,kind:t,children:s}){let a=z();return T(()=>{let[c,u]=[a.current,document.activeElement];return c.showModal(),()=>{c.close(),u?.focus()}},[]),l`<dialog ref=${a} class=${t} aria-label=${e} onCancel=${c=>{c.preventDefault(),n()}} onClick=${c=>c.target===a.current&&n()}>
    <div class="dialog-head">
      <h2>${e}</h2>
      <button class="quiet" aria-label="Close" onClick=${n}><${w} name="close" /></button>
    </div>
    <div class="dialog-body" tabindex="0">${s}</div>
  </dialog>`}function Cn(e){let[n]=H(()=>matchMedia(e)),[t,s]=H(n.matches);return ee(()=>(n.onchange=()=>s(n.matches),()=>n.onchange=null),[]),t}function Ge(e){let n=Cn("(prefers-color-scheme: dark)");document.documentElement.dataset.theme=e==="auto"?n?"dark":"light":e}function oe({words:e}){return l`<span class="words">${e.map(n=>l`<b>${n}</b> `)}</span>`}function Je({rules:e,onClose:n}){return l`<${se} title=${`How to play ${e.title}`} onClose=${n}>
    <ol class="basics">${e.basics.map(t=>l`<li>${t}</li>`)}</ol>
    <h3>At this table</h3>
    <dl class="facts">${e.options.map(([t,s])=>l`<dt>${t}</dt><dd>${s}</dd>`)}</dl>
  <//>`}function Ke({game:e}){return l`<h3>Players and their keys</h3>
    <dl class="facts">
      ${e.people.map(n=>l`<dt>${n.name}</dt><dd><code>${n.fingerprint}</code> ${n.role&&l`<small>${n.role}</small>`}</dd>`)}
    </dl>
    ${e.disclosures.map(n=>l`<p>${n}</p>`)}`}function Qe({checks:e}){return l`<h3>Checked again afterwards</h3>
    <ul class="basics">${e.map(n=>l`<li>${n}</li>`)}</ul>`}var I=e=>e==="opened"||e==="proved";function ae({findings:e}){return l`<p class=${`verdict ${e.verdict}`}>
    <${w} name=${I(e.verdict)?"shield":"warning"} /><span>${[...e.reasons,e.verdict_words].join(" ")}</span>
  </p>`}function Xe({placings:e}){return l`<ol class="placings">
    ${e.map(n=>l`<li class=${k(n.has_won&&"won")}>
        ${n.has_won&&l`<${w} name="crown" />`}<span>${n.name}</span><b>${n.score}</b>
      </li>`)}
  </ol>`}var Ye="";function N({warnings:e=[]}){return e.map(n=>l`<p class="banner"><${w} name="warning" /><span>${n}</span></p>`)}function Sn({seat:e}){let{substitute:n}=e;return l`<li class=${k(e.has_won&&"won")}>
    <span class="names">
      <span>
        <bdi>${e.name}</bdi>
        ${e.has_won&&l` <${w} name="crown" /><span class="unseen">, a winner</span>`}
        ${e.note&&l` <small>${e.note}</small>`}
      </span>
      <small><code>${e.fingerprint}</code></small>
      ${n&&l`<small>then ${n.name}, ${n.role} <code>${n.fingerprint}</code></small>`}
    </span>
    <b>${e.score}</b>
  </li>`}function Ze({files:e,linkTo:n}){let t=(s,a)=>{let o=()=>{Ye=a};return l`<a class="button" href=${a} aria-label=${`Replay ${s.name}`} onClick=${o}>Replay</a>`};return l`<ul class="files">
    ${e.map(s=>l`<li key=${s.number}>
        <${w} name=${I(s.verdict)?"shield":"warning"} />
        <span class="names"><b>${s.name}</b><small>Verdict: ${s.verdict}. ${s.words}</small></span>
        ${n&&t(s,n(s.number))}
      </li>`)}
  </ul>`}function Tn({game:e,linkTo:n}){return l`<section class="panel ruling">
    <div>
      <h2>${e.headline}</h2>
      ${e.house_rules.length>0&&l`<small>House rules: ${e.house_rules.join("; ")}</small>`}
    </div>
    <ol class="placings">${e.seats.map(t=>l`<${Sn} seat=${t} />`)}</ol>
    ${e.reasons.map(t=>l`<p>${t}</p>`)}
    <${N} warnings=${e.warnings} />
    ${e.words.map(t=>l`<p><small>Table words</small> <${oe} words=${t} /></p>`)}
    <h3>From ${A(e.files.length,"record")}</h3>
    <${Ze} files=${e.files} linkTo=${n} />
  </section>`}function en({rulings:e,linkTo:n,children:t}){let{games:s,damaged:a,faults:o}=e;return T(()=>{document.title="Rulings \xB7 p2pfish",[...document.querySelectorAll(".files a")].find(c=>c.getAttribute("href")===Ye)?.focus()},[]),l`<div class="rulings">
    <header class="bar">
      <${te} kind="brand">${s.length?`Rulings on ${A(s.length,"game")}`:"No rulings"}<//>
      ${t&&l`<nav aria-label="Rulings">${t}</nav>`}
    </header>
    <main>
      <${N} warnings=${o} />
      ${s.map(i=>l`<${Tn} game=${i} linkTo=${n} />`)}
      ${a.length>0&&l`<section class="panel"><h2>In no ruling</h2><${Ze} files=${a} /></section>`}
    </main>
  </div>`}function nn({href:e}){return l`<a class="button tool" href=${e} aria-label="Back"><${w} name="back" /><span>Back</span></a>`}var on={C:{word:"clubs",path:"M10 .6a4.5 4.5 0 0 0-3.9 6.7A4.5 4.5 0 1 0 9.2 13.6c-.2 2.6-1 4.4-2.7 5.8h7c-1.7-1.4-2.5-3.2-2.7-5.8a4.5 4.5 0 1 0 3.1-6.3A4.5 4.5 0 0 0 10 .6z"},D:{word:"diamonds",path:"M10 0c2.2 3.6 4.8 6.9 8 10-3.2 3.1-5.8 6.4-8 10-2.2-3.6-4.8-6.9-8-10 3.2-3.1 5.8-6.4 8-10z"},H:{word:"hearts",path:"M10 19.4C7.5 15 .8 11.3.8 6.1A4.8 4.8 0 0 1 10 4.3a4.8 4.8 0 0 1 9.2 1.8c0 5.2-6.7 8.9-9.2 13.3z"},S:{word:"spades",path:"M10 .2C7.6 4.3 1.2 7.5 1.2 12a4.2 4.2 0 0 0 8 1.9c-.2 2.5-1 4.2-2.7 5.6h7c-1.7-1.4-2.5-3.1-2.7-5.6a4.2 4.2 0 0 0 8-1.9c0-4.5-6.4-7.7-8.8-11.8z"}},En="M10 1l2.7 6 6.5.7-4.9 4.4 1.4 6.4L10 15.2l-5.7 3.3 1.4-6.4L.8 7.7 7.3 7z",Hn={T:"10",J:"jack",Q:"queen",K:"king",A:"ace"},O=e=>[[36,e],[64,e]],re=[...O(26),...O(114)],_e=[...re,...O(70)],tn=[...re,...O(56),...O(84)],An={2:[[50,26],[50,114]],3:[[50,26],[50,70],[50,114]],4:re,5:[...re,[50,70]],6:_e,7:[..._e,[50,48]],8:[..._e,[50,48],[50,92]],9:[...tn,[50,70]],T:[...tn,[50,41],[50,99]]},L=e=>e==="RJ"||e==="BJ",le=e=>e==="RJ"||"DH".includes(e[1])?"red":"black",F=e=>e==="T"?"10":e,an=e=>L(e)?En:on[e[1]].path;function rn(e){return L(e)?`${le(e)} joker`:`${Hn[e[0]]??e[0]} of ${on[e[1]].word}`}function P({code:e,x:n,y:t,size:s,turn:a=0,kind:o}){let i=`translate(${n} ${t}) rotate(${a}) scale(${s/20}) translate(-10 -10)`;return l`<path class=${`${o??""} ${e==="RJ"?"hollow":""}`} d=${an(e)} transform=${i} />`}function sn({code:e}){return L(e)?l`<g class="index">
      <${P} code=${e} x=${13} y=${15} size=${18} />
      ${[..."JOKER"].map((n,t)=>l`<text class="small" x="13" y=${37+12*t}>${n}</text>`)}
    </g>`:l`<g class="index">
    <text class=${e[0]==="T"?"ten":""} x="13" y="25">${F(e[0])}</text>
    <${P} code=${e} x=${13} y=${38} size=${16} />
  </g>`}function W({code:e}){if(!e)return l`<span class="card back" />`;let n=L(e)||"JQK".includes(e[0]),t=An[e[0]]??[];return l`<span class=${`card ${le(e)}`} data-card=${e} role="img"
    aria-label=${rn(e)}>
    ${n&&l`<span class=${`picture picture-${e}`} />`}
    <svg viewBox="0 0 100 140" aria-hidden="true">
      <${sn} code=${e} />
      <g class="detail">
        <g transform="rotate(180 50 70)"><${sn} code=${e} /></g>
        ${e[0]==="A"&&l`<${P} code=${e} x=${50} y=${70} size=${48} />`}
        ${t.map(([s,a])=>l`<${P} code=${e} x=${s} y=${a} size=${t.length>8?17:20} turn=${a>70?180:0} />`)}
      </g>
      ${!n&&l`<${P} kind="bold" code=${e} x=${63} y=${98} size=${52} />`}
    </svg>
  </span>`}function ie({code:e}){return l`<span class=${`chip ${le(e)}`} data-card=${e} role="img" aria-label=${rn(e)}>
    ${L(e)?e[0]:F(e[0])}
    <svg viewBox="0 0 20 20" aria-hidden="true"><${P} code=${e} x=${10} y=${10} size=${20} /></svg>
  </span>`}function ln({rank:e}){return l`<span class="chip black">${e==="joker"?"\u2605":F(e)}</span>`}function cn({cards:e}){let[n,t]=[e[0],e[e.length-1]],s=L(t)?n[0]:`${F(n[0])}\u2013${F(t[0])}`;return l`<span class=${`set-label ${le(t)}`} aria-hidden="true">
    ${s}<svg viewBox="0 0 20 20"><path d=${an(t)} /></svg>
  </span>`}var Rn=7,Pn=(e,n)=>e.teams&&e.rules.team_names?.[e.teams[n]];function un(e,n){let t=e.hands[n]??[];return[...t,...Array(Math.max(e.counts[n]-t.length,0)).fill(null)]}function Ln({books:e,seat:n}){return l`<span class="books" data-place=${`books-${n}`}>
    ${e.map(t=>l`<${ln} rank=${t[0][0]} />`)}
  </span>`}function Dn({game:e,board:n,seat:t,view:s,isNear:a}){let o=n.names[t],i=e.people.find(v=>v.name===o),[c,u,d]=[Pn(e,t),n.counts[t],n.gone.includes(t)],r=s.exchange.filter(v=>v.seat===t&&v.speech).pop(),_=s.target?.(t),p=d?"gone":s.trouble?.(o),h=!a&&s.isOpen?.(t),m=i?.run_by&&`${i.run_by}'s ${i.kind}`,x=t===s.you?["you",c].filter(Boolean).join(" \xB7 "):m||c,g=k("seat",a&&"near",t===s.turn&&"on-turn",d&&"gone");return l`<div class=${g} style=${{"--hue":String(160+63*t)}} role="group"
    aria-label=${[o,c,t===s.turn&&"on turn"].filter(Boolean).join(", ")}>
    <div class="who">
      <${ne} person=${i} name=${o} team=${c} />
      <span class="names"><b>${o}</b><small class=${p&&"trouble"}>${p||x}</small></span>
    </div>
    <div class="holding">
      ${!a&&l`<span class="backs" data-place=${`seat-${t}`}>
        ${Array(Math.min(u,Rn)).fill(l`<i />`)}
      </span>`}
      <span class="tally">${A(u,"card")}</span>
      ${!e.teams&&l`<span class="tally score">${A(n.scores[t],"book")}</span>`}
    </div>
    ${h&&l`<div class="open-hand" data-hand=${`seat-${t}`}>
      ${un(n,t).map(v=>v?l`<${ie} key=${v} code=${v} />`:l`<span class="chip unknown">?</span>`)}
    </div>`}
    ${!e.teams&&l`<${Ln} books=${n.books[t]} seat=${t} />`}
    ${_&&l`<button class=${k("target",_.isReady&&"ready")} aria-label=${_.label}
      aria-pressed=${String(_.isPicked)} onClick=${_.pick}><span>${_.verb}</span></button>`}
    ${r&&l`<div class=${`bubble ${r.kind}`} key=${r.speech} aria-hidden="true">
      <${E} text=${r.speech} /></div>`}
  </div>`}function Bn({board:e}){return l`<div class="pond">
    <span class=${k("pile",!e.pond&&"dry")} data-place="pond">
      ${Array(Math.min(Math.ceil(e.pond/8),4)).fill(l`<${W} />`)}
    </span>
    <span class="caption">${e.pond?`Pond: ${A(e.pond,"card")}`:"The pond is dry"}</span>
    <span class="discards" data-place="discards">
      ${e.discards.length>0&&l`<span>Discarded</span>`}
      ${e.discards.map(n=>l`<${ie} code=${n} />`)}
    </span>
  </div>`}function zn({game:e,board:n,you:t}){let[s,a]=[e.rules.team_names??[],e.teams??[]],o=c=>l`<span class="side">
    <${ne} name="" team=${s[c]} />
    <span>${s[c]}${a[t]===c&&" (yours)"}</span>
    <b>${n.scores[a.indexOf(c)]}</b>
  </span>`,i=(c,u)=>{let d=n.declared[u],r=d===void 0?"in play":d===null?"nobody scored":`won by ${s[d]}`;return l`<li class=${k("set",d!==void 0&&"taken")} data-place=${`set-${u}`}
      title=${`${c.name}: ${r}`}>
      <${cn} cards=${c.cards} />
      <span class="unseen">${c.name}: ${r}</span>
      ${d===null&&l`<span class="avatar" aria-hidden="true"><${w} name="close" /></span>`}
      ${typeof d=="number"&&l`<${ne} name="" team=${s[d]} />`}
    </li>`};return l`<div class="half-suits">
    <div class="sides" data-place="pond">${o(0)}${o(1)}</div>
    <ul aria-label="Half-suits">${e.half_suits.map(i)}</ul>
  </div>`}function In({board:e,seat:n,view:t}){let s=un(e,n),a=(i,c)=>{let u=i?t.card?.(i):null,d=l`<${W} code=${i} />`;return l`<li key=${i??c} class=${k(u?.isPicked&&"picked")}>
      ${u?l`<button aria-pressed=${String(u.isPicked)} onClick=${u.pick}>${d}</button>`:d}
    </li>`},o=n===t.you?"Your hand":`${e.names[n]}'s hand`;return l`<div class="hand-space" data-place=${`seat-${n}`} data-hand=${`seat-${n}`}>
    <ul class="hand" aria-label=${o} style=${{"--cards":String(s.length)}}>${s.map(a)}</ul>
  </div>`}function pn({frame:e}){if(!e.shown)return l`<span><${E} text=${e.text} /> </span>`;let n=([t,s,a])=>l`<span class=${k(s!==a&&"misnamed")}>
    <${ie} code=${t} /><b>${s}</b>${s!==a&&l`<s>${a}</s>`}
  </span>`;return l`<span class="unseen">${e.text}</span>
    <div aria-hidden="true">${e.shown.gist}<div class="shown">${e.shown.cards.map(n)}</div></div>`}function Nn(e){let n=e.length<3?0:e.length<6?1:2,t=e.length-n;return{left:e.slice(0,n),top:e.slice(n,t),right:e.slice(t)}}function dn({game:e,board:n,near:t,view:s,middle:a,cover:o,prompt:i}){let c=n.names.length,u=Array.from({length:c},(r,_)=>((t??0)+_)%c).filter(r=>r!==t),d=r=>l`<${Dn} key=${r} ...${{game:e,board:n,view:s}} seat=${r} isNear=${r===t} />`;return l`<div class=${k("felt",`for-${u.length+1}`,e.teams&&"with-teams",o&&"covered")}>
    <div class="others">
      ${Object.entries(Nn(u)).map(([r,_])=>l`<div class=${`zone ${r}`}>${_.map(d)}</div>`)}
    </div>
    <div class="centre">
      ${o||[e.teams?l`<${zn} game=${e} board=${n} you=${s.you} />`:l`<${Bn} board=${n} />`,a]}
    </div>
    ${i}
    ${t!==null&&l`<${In} board=${n} seat=${t} view=${s} />${d(t)}`}
  </div>`}var hn=220,On=45,Fn=300;function fe(e,n){let t=n&&document.querySelector(`[data-hand="${e}"] [data-card="${n}"]`),a=(t||document.querySelector(`[data-place="${e}"]`))?.getBoundingClientRect();return a?.width?{x:a.x+a.width/2,y:a.y+a.height/2,own:t}:null}function Wn(e,n,t,s){let a=document.body.appendChild(document.createElement("div"));a.className="flier",a.setAttribute("aria-hidden","true"),Y(l`<${W} code=${e} />`,a);let o=({x:c,y:u})=>({transform:`translate(${c}px, ${u}px) translate(-50%, -50%)`}),i=a.animate([o(n),o(t)],{duration:hn,delay:s,easing:"ease-out",fill:"both"});i.onfinish=i.oncancel=()=>a.remove(),t.own?.animate([{opacity:0},{opacity:0}],hn+s)}function me(e,n=()=>!0){if(matchMedia("(prefers-reduced-motion: reduce)").matches)return;let t=e.flatMap(s=>s.cards.map((a,o)=>{let i=s.private_to===null||n(s.private_to)?a:null,c=Math.min(o*On,Fn);return{card:i,flight:s,delay:c,from:fe(s.source,i)}}));requestAnimationFrame(()=>{for(let{card:s,flight:a,delay:o,from:i}of t){let c=i??fe(a.source),u=fe(a.goal,s);c&&u&&Wn(s,c,u,o)}})}function $n(e){let n=e.length-1;for(;n>0&&!e[n].starts;)n--;return e.slice(Math.max(n,0))}var ce=-1;function qn({steps:e,at:n,go:t}){let s=z();return T(()=>{let a=s.current.children[n];s.current.scrollTop=a.offsetTop-s.current.clientHeight/2,s.current.contains(document.activeElement)&&a.firstChild.focus({preventScroll:!0})},[n]),l`<ol class="scroller moves" ref=${s} aria-label="Moves">
    ${e.map((a,o)=>l`<li class=${k(a.starts&&"starts",a.kind,a.overlooked?.length>0&&"overlooked")}>
        <button tabindex=${o===n?0:-1} aria-current=${o===n?"step":null}
          onClick=${()=>t(o)}><${E} text=${a.text} />
          ${a.overlooked?.length>0&&l` <b>Missed chance</b>`}</button>
      </li>`)}
  </ol>`}function Vn({steps:e,at:n,viewer:t}){let s=e.findLast((i,c)=>c<=n&&i.known);if(!s)return null;let a=t===ce?s.seat:t,o=s.known[a];return l`<section class="proved review">
    <h2>What ${s.board.names[a]} could have known</h2>
    <div class="scroller" role="group" aria-label="What could be known" tabindex="0">
      ${s.overlooked.map(i=>l`<p class="overlooked"><b><${E} text=${i} /></b></p>`)}
      ${o?.map(i=>l`<p><${E} text=${i} /></p>`)}
      ${!o?.length&&l`<p>${o?"Nothing for certain about the other hands.":"The record doesn't show this hand."}</p>`}
    </div>
  </section>`}function Un({replay:e,start:n,onStep:t}){let{game:s,steps:a}=e,o=a.length-1,[i,c]=H(Math.min(n,o)),[u,d]=H(ce),r=b=>u===ce||b===u,_=b=>{let $=Math.max(0,Math.min(b,o));$===i+1&&me(a[$].flights,r),c($),t($)};T(()=>{let b=$=>{let C={ArrowLeft:i-1,ArrowRight:i+1,Home:0,End:o}[$.key];C===void 0||$.altKey||$.metaKey||$.target.closest("dialog, input")||($.preventDefault(),_(C))};return addEventListener("keydown",b),()=>removeEventListener("keydown",b)},[i,u]);let p=a[i],{names:h}=p.board,m=$n(a.slice(0,i+1)),x=(b,$,C)=>l`<button aria-label=${$} title=${$} onClick=${()=>_(C)}><${w} name=${b} /></button>`,g=l`<div class=${k("told",p.kind==="cheat"&&"finding")}><div role="status">
    <${pn} frame=${p} /></div></div>`,v=l`<div class="prompt stepper">
    ${x("first","First step",0)}${x("back","Previous step",i-1)}
    <input type="range" aria-label="Step" min="0" max=${o} value=${i}
      onInput=${b=>_(Number(b.target.value))} />
    ${x("forward","Next step",i+1)}${x("last","Last step",o)}
  </div>`,y=e.unopened.map(b=>s.people[b].name);return l`<main>
      <${dn} ...${{game:s,middle:g,prompt:v}} board=${p.board} near=${Math.max(u,0)}
        view=${{exchange:m,isOpen:r,turn:m[0].seat}} />
    </main>
    <aside class="talk" aria-label="The record">
      <section class="summary">
        <p><b>${e.result}</b></p>
        <${ae} findings=${e} />
        <${N} warnings=${e.warnings} />
        ${a.map((b,$)=>b.kind==="cheat"&&l`<button onClick=${()=>_($)}>Go to ${h[b.seat]}'s move</button>`)}
        <label class="field">
          <span>Show</span>
          <select onChange=${b=>d(Number(b.target.value))}>
            <option value=${ce}>all hands</option>
            ${a[0].board.names.map((b,$)=>l`<option value=${$}>what ${b} saw</option>`)}
          </select>
        </label>
        ${y.length>0&&l`<small>The record has only the cards of ${je(y)} that were shown in play.</small>`}
      </section>
      <section class="proved">
        <h2>Step ${i+1} of ${a.length}: what was proved</h2>
        <div class="scroller" role="group" aria-label="What was proved" tabindex="0">
          ${p.proved.map(b=>l`<p><${E} text=${b} /></p>`)}
          ${!p.proved.length&&l`<p>This step says nothing of hidden cards, so its signature is enough.</p>`}
        </div>
      </section>
      <${Vn} ...${{steps:a,at:i,viewer:u}} />
      <section class="log"><h2>Moves <small>← and → step through them</small></h2>
        <${qn} steps=${a} at=${i} go=${_} /></section>
    </aside>`}function _n({replay:e,start:n=0,onStep:t=()=>{},children:s}){let[a,o]=H(null),{game:i}=e,c=()=>o(null),u=i?`${i.rules.title} replay`:"A damaged record";ee(()=>{document.title=`${u} \xB7 p2pfish`},[u]);let d=I(e.verdict);return l`<div class="game replay">
    <header class="bar">
      <${te} kind="brand">${u}<//>
      <nav aria-label="Replay">
        ${i&&l`<${$e} icon=${d?"shield":"warning"} kind=${d?"badge":"doubtful"}
          label="Audit" onClick=${()=>o("audit")} />`}
        ${i&&l`<${$e} icon="book" label="Rules" onClick=${()=>o("rules")} />`}
        ${s}
      </nav>
    </header>
    ${e.steps?.length?l`<${Un} ...${{replay:e,start:n,onStep:t}} />`:l`<main class="notice-page"><div class="panel"><${ae} findings=${e} />
          <${N} warnings=${e.warnings} /><p>There are no moves to show.</p></div></main>`}
    ${a==="rules"&&l`<${Je} rules=${i.rules} onClose=${c} />`}
    ${a==="audit"&&l`<${se} title=${`Verdict: ${e.verdict}`} onClose=${c}>
      <${ae} findings=${e} />
      <${Xe} placings=${e.placings} />
      <${Qe} checks=${e.checks} />
      ${i.words.length>0&&l`<h3>Table words</h3><p><${oe} words=${i.words} /></p>`}
      <${Ke} game=${i} />
    <//>`}
  </div>`}var fn=e=>JSON.parse(document.getElementById(e)?.textContent??"null"),ve=fn("rulings");function jn(){Ge("auto");let e=ve?/^#replay\/(\d+)$/.exec(location.hash)?.[1]:0,n=fn(`replay-${e}`);return n?l`<${_n} key=${e} replay=${n}>${ve&&l`<${nn} href="#" />`}<//>`:l`<${en} rulings=${ve} linkTo=${t=>`#replay/${t}`} />`}var mn=()=>Y(l`<${jn} />`,document.getElementById("app"));addEventListener("hashchange",mn);mn();
